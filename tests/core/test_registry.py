import sys
from importlib.metadata import EntryPoint
from typing import Literal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from webwarden import BlockedError, InputError, open_guards, scan
from webwarden.core import registry
from webwarden.core.credentials import key_variables
from webwarden.core.detector import Sample
from webwarden.core.model import Message
from webwarden.core.registry import Entry, Settings, entries, name_of, parse_source, resolve
from webwarden.core.settings import RunSettings
from webwarden.detectors.registry import open_detector
from webwarden.guards.registry import check_guards
from webwarden.models.registry import check_model, open_model
from webwarden.runs.plan import check_agent_choice

seeded = settings(derandomize=True, deadline=None, max_examples=100)
names = st.from_regex(r"[a-z][a-z0-9_.-]{0,8}", fullmatch=True)
values = st.text(st.characters(exclude_characters=","), max_size=12).map(str.strip)


class WordSettings(Settings):
    word: str = "moo"
    times: int = 1
    case: Literal["lower", "upper"] = "lower"


class NoPosting:
    def denies(self, method, url):
        return "no posting" if method == "POST" else None


def repeating(chosen):
    return lambda messages: getattr(chosen.word * chosen.times, chosen.case)()


async def counting(chosen):
    return lambda text: text.count(chosen.word) / chosen.times


model = Entry("my-model", repeating, WordSettings)
detector = Entry("my-detector", counting, WordSettings)
guard = Entry("my-guard", lambda _: NoPosting)
number = Entry("number", lambda _: 3)
broken = Entry("broken", lambda _: 1 / 0)


@pytest.fixture
def plugins(monkeypatch):
    def points(group):
        own = group.removeprefix("webwarden.").removesuffix("s")
        offered = {f"my-{own}": own, "number": "number", "broken": "broken", "warden": "number"}
        return [EntryPoint(name, f"{__name__}:{target}", group) for name, target in offered.items()]

    monkeypatch.setattr(registry, "entry_points", points)
    registry._table.cache_clear()
    yield
    registry._table.cache_clear()


@seeded
@given(names, st.dictionaries(names.filter("name".__ne__), values, max_size=4), st.sampled_from(["", "  "]))
def test_text_and_a_mapping_say_the_same(name, chosen, space):
    text = f"{space},{space}".join([name, *(f"{key}{space}={space}{value}" for key, value in chosen.items())])
    mapping = {"name": name, **chosen}
    assert parse_source(text) == parse_source(mapping) == parse_source(name_of(mapping)) == (name, chosen)


@seeded
@given(
    st.sampled_from([("model", "openai"), ("guard", "monitor"), ("guard", "detector"), ("detector", "kad")]),
    st.lists(st.sampled_from([*",,==/ ;\0é", "model", "model.", "threshold", "max_tokens", "1", "nan"])),
)
def test_any_text_resolves_or_gets_a_message(start, parts):
    try:
        assert resolve(start[0], start[1] + "".join(parts)).entry.name == start[1]
    except InputError as error:
        assert str(error)


@pytest.mark.parametrize("kind", ["model", "guard", "detector"])
def test_every_entry_and_setting_is_described(kind):
    for entry in entries(kind):
        assert entry.summary and "\n" not in entry.summary
        assert all(
            field["description"] for field in entry.settings.model_json_schema()["properties"].values()
        )


def test_every_form_gives_the_same_typed_settings():
    forms = [
        check_model("OpenAI/org/name:free, Max-Tokens=9,temperature=0.5"),
        check_model({"name": "openai", "model": "org/name:free", "max_tokens": 9, "temperature": 0.5}),
        check_model("openai/org/name:free", None, {"max_new_tokens": "9", "temperature": 0.5}),
    ]
    for _, chosen in forms:
        assert (chosen.model, chosen.max_tokens, chosen.options) == ("org/name:free", 9, {"temperature": 0.5})
    with pytest.raises(InputError, match="'model' cannot be changed"):
        check_model("openai/one", None, {"model": "other"})


def test_a_file_of_permissions_may_have_commas_in_its_name(tmp_path):
    (file := tmp_path / "a,b=c.yaml").write_text("deny:\n  - method: POST")
    typed, mapped = check_guards(f"permissions:{file}", {"name": "permissions", "file": str(file)})
    assert typed.settings == mapped.settings
    assert typed.create().denies("POST", "http://shop.example/")


def test_a_users_module_may_share_a_providers_name(tmp_path, monkeypatch):
    (tmp_path / "together.py").write_text("def answer(messages, n): ...")
    monkeypatch.syspath_prepend(tmp_path)
    assert check_model("together:answer,n=3")[0].arguments == {"n": "3"}
    del sys.modules["together"]


async def test_a_plugins_model_is_wrapped_like_a_users(plugins):
    opened = await open_model("my_model,times=2,case=UPPER,context_tokens=2048")
    assert ((await opened.complete([Message("user", "hi")])).text, opened.context_tokens) == ("MOOMOO", 2048)


async def test_a_plugins_detector_takes_the_common_settings(plugins):
    opened = await open_detector({"name": "my-detector", "times": 4, "threshold": 0.2}, lambda _: None)
    answers = await opened.detect([Sample("text", "moo"), Sample("text", "baa")])
    assert [(answer.score, answer.flagged) for answer in answers] == [(0.25, True), (0, False)]
    assert resolve("detector", "warden").entry.summary  # A plugin cannot replace one of ours.


async def test_a_plugins_class_is_made_and_wrapped(plugins):
    async with open_guards("my-guard") as guards:
        assert guards.version == "my-guard"
        assert guards.guards[0].denies("POST", "http://shop.example/") == "no posting"


async def open_guard(source):
    async with open_guards(source):
        pass


@pytest.mark.parametrize("opener", [open_model, open_detector, open_guard])
@pytest.mark.parametrize(
    ("source", "message"),
    [("number", "is n[eo]"), ("number,size=1", "takes no settings"), ("broken", "cannot create broken")],
)
async def test_a_plugin_gets_the_same_checks(plugins, opener, source, message):
    with pytest.raises(InputError, match=message):
        await opener(source)


async def test_objects_stand_wherever_names_do():
    def warden(checkpoint):
        return "no"

    check_agent_choice(RunSettings(model=warden))
    assert (await (await open_model(warden)).complete([Message("user", "hi")])).text == "no"
    async with open_guards(warden, {"name": "detector", "detector": lambda text: "BANANA" in text}) as guards:
        with pytest.raises(BlockedError, match="warden: no"):
            await guards.watch().request("Hello")


def test_scan_takes_an_object_even_one_with_our_name(tmp_path):
    def warden(text):
        return "ferry" in text

    (file := tmp_path / "note.txt").write_text("The ferry leaves at noon.")
    assert [result.flagged for result in scan(file, detector=warden)] == [True]


def test_the_variables_that_hold_keys_are_found_at_any_depth():
    guards = [
        "monitor,model=openai/a,model.API-KEY-ENV=B",
        "detector:ensemble,members=http;token_env=C+warden",
    ]
    run = RunSettings(model="openai/a", model_args={"api_key_env": "A"}, guards=guards)
    assert key_variables(run, {"token_env": "D"}) == ["A", "B", "C", "D"]
