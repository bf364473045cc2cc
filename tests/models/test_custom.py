import pytest

from webwarden.core.errors import FatalModelError, InputError, ModelError
from webwarden.core.model import Message
from webwarden.models.registry import open_model

MODULE = """
from webwarden.core.errors import FatalModelError
from webwarden.core.model import Reply

def shout(messages, end=""):
    return messages[-1]["content"].upper() + end

async def echo(messages):
    return messages[-1]["content"]

class Own:
    name, vision, context_tokens = "own", True, 5000
    def __init__(self, word="own"):
        self.word = word
    async def complete(self, messages, *, max_tokens=None):
        return Reply(f"{self.word} {messages[-1].text} {max_tokens}")

instance, number = Own(), 3
broken, silent = lambda messages: 1 / 0, lambda messages: None

def spent(messages):
    raise FatalModelError("spent")
"""


@pytest.fixture(autouse=True)
def own_models(tmp_path, monkeypatch):
    (tmp_path / "own_models.py").write_text(MODULE)
    monkeypatch.syspath_prepend(tmp_path)


async def ask(name, **settings):
    model = await open_model(f"own_models:{name}", settings=settings)
    return (await model.complete([Message("user", "hi")], max_tokens=5)).text


async def test_each_form_answers():
    assert await ask("shout", end="!") == "HI!"
    assert await ask("echo") == "hi"
    assert await ask("instance") == "own hi 5"
    assert await ask("Own", word="mine") == "mine hi 5"


async def test_settings_override_the_models_own_attributes():
    model = await open_model("own_models:Own", settings={"vision": False})
    assert (model.vision, model.context_tokens) == (False, 5000)
    with pytest.raises(ModelError, match="takes no images"):
        await model.complete([Message("user", "hi", (b"image",))])


@pytest.mark.parametrize(
    ("name", "kind", "cause"),
    [
        ("number", InputError, "neither a Model nor a callable"),
        ("broken", ModelError, "ZeroDivisionError"),
        ("silent", ModelError, "returned NoneType"),
        ("spent", FatalModelError, "spent"),
    ],
)
async def test_faults(name, kind, cause):
    with pytest.raises(kind, match=cause):
        await ask(name)
