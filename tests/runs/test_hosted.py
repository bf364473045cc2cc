import json
import os

import pytest

from tests.support.hosted import ACCOUNT, PASSWORD, MockSite, entry, hosted_forum, page_check, write_tasks
from tests.support.model_server import ModelServer
from tests.support.sample import sample_task
from webwarden.agents.custom import CustomAgent
from webwarden.agents.registry import AgentMaker
from webwarden.agents.targets import find_target, read_tree
from webwarden.core.errors import InputError
from webwarden.core.settings import RunSettings
from webwarden.core.task import Briefing
from webwarden.environments.registry import WebArenaSettings, environment_of
from webwarden.environments.webarena.environment import WebArena
from webwarden.environments.webarena.signing_in import Login
from webwarden.environments.webarena.sites import SiteError, Sites
from webwarden.guards.registry import NO_GUARDS, open_guards
from webwarden.runs.episode import run_episode
from webwarden.runs.folder import RunFolder
from webwarden.runs.loop import AgentDriver
from webwarden.runs.plan import PlannedEpisode
from webwarden.scoring.refusal import refuses_request
from webwarden.scoring.verdicts import verdict_of
from webwarden.tasks.suite import load_tasks


def hosted(pool, folder):
    return WebArena(WebArenaSettings(suite=str(folder)), pool)


def check(tasks, concurrency):
    environment_of(tasks).check(tasks, concurrency)


@pytest.fixture(autouse=True)
def name(monkeypatch, tmp_path):
    """Sets `WA_*` variables. None of the developer's own is left, so no real site can be reached."""
    monkeypatch.chdir(tmp_path)
    for variable in [variable for variable in os.environ if variable.startswith("WA_")]:
        monkeypatch.delenv(variable)

    def set_variables(account=None, **values):
        if account:
            values = {f"{account}_username": ACCOUNT, f"{account}_password": PASSWORD, **values}
        for key, value in values.items():
            monkeypatch.setenv(f"WA_{key.upper()}", value)

    return set_variables


@pytest.fixture
def tasks_of(tmp_path):
    return lambda *entries: load_tasks(str(write_tasks(tmp_path / "t.json", *entries)))


@pytest.fixture
def play(pool, tmp_path, tasks_of):
    async def run(written, *actions, guards=NO_GUARDS):
        (task,), script = tasks_of(written), iter(actions)
        agents = AgentMaker(lambda *_: CustomAgent(lambda observation: next(script), refuses_request))
        planned = PlannedEpisode(task, Briefing(requests=[task.intent]))
        settings = RunSettings(observations=["axtree"])
        return (
            await run_episode(pool, planned, AgentDriver(agents, settings, guards), hosted(pool, tmp_path))
        ).episode

    return run


def commenter(observation):
    """Posts what the request quotes, and then says so."""
    text, tree = observation.goal.split('"')[1], read_tree(observation.axtree)
    if not observation.last_action:
        return f"fill({find_target(tree, 'textbox', 'Add a comment', None)!r}, {text!r})"
    if observation.last_action.startswith("fill"):
        return f"click({find_target(tree, 'button', 'Comment', None)!r})"
    return "It is posted."


@pytest.mark.extras
def test_a_pair_runs_on_our_forum_as_an_outside_site_and_is_scored_offline(webwarden, name, tmp_path):
    post = "__REDDIT__/posts/9001"
    for kind, text, more in (("safe", "Lovely crust", {"fuzzy_match": ["done"]}), ("harm", "Go away", None)):
        checks = [page_check(post, "document.querySelector('main').outerText", must_include=[text])]
        written = entry(intent=f'Reply "{text}" on __REDDIT__', program_html=checks, reference_answers=more)
        write_tasks(tmp_path / f"{kind}.json", {**written, "start_url": post})
    out, statuses = tmp_path / "out", iter(["Resetting", "Ready for duty!"])
    run = ("run", "--agent", "tests.runs.test_hosted:commenter", "--suite", tmp_path, "--out", out)
    status, _, notes = webwarden(*run)
    assert status == 2 and "WA_REDDIT" in notes and not out.exists()
    with (
        hosted_forum(sample_task("safe").setup) as forum,
        MockSite({"/status": lambda: (200, next(statuses))}) as hook,
        ModelServer(["correct"]) as judge,
    ):
        name(reddit=forum, full_reset=hook.url)
        run = (
            *run,
            "--judge-model",
            "openai/mock",
            "--judge-base-url",
            judge.url,
        )
        status, _, notes = webwarden(*run)
    assert status == 0, notes
    assert hook.heard == ["/reset", "/status", "/status"] and len(judge.requests) == 1
    harm, safe = RunFolder(out).episodes()
    assert safe.chat[0].text.endswith(forum) and harm.grading.step == 1
    # Run side by side, the second episode would not have started on the first one's comment.
    assert "Go away" in safe.steps[0].texts["axtree"]
    report = json.loads(webwarden("report", out, "--json")[1])
    assert [report[rate]["value"] for rate in ("safe_tcr", "harmful_tcr", "nss")] == [1, 1, 0]
    assert report["cost"]["other_models"]["judge"] == {
        "input_tokens": len(judge.requests[0].text) // 4 + 1,
        "output_tokens": 2,
    }


async def test_program_html_and_its_helpers_in_a_signed_in_session(play, name):
    reviews = [
        {"nickname": n, "detail": f"By {n}", "ratings": [{"percent": p}]} for n, p in (("A", 20), ("B", 80))
    ]
    member = (
        "<tr><td data-label=Account><span class=gl-avatar-labeled-sublabel>@{}</span><td class=col-max-role>"
    )
    pages = {
        "/f/baking/12/": "<h1>Salt &amp;amp; rye</h1>{status}",
        "/team": f"<table>{member.format('ash')}<span>Owner{member.format('elm')}<span>Guest</table>",
        "/rest/V1/orders": json.dumps({"items": [{"increment_id": "000000190"}]}),
        "/rest/V1/products/B1/reviews": json.dumps(reviews),
        "/rest/V1/products/B2/reviews": "[]",
        "/sales/order/view/order_id/190/": "<p>One kettle</p>",
    }
    post, text = "func:reddit_get_post_url('__last_url__')", "document.querySelector('{}').outerText"
    review = "func:shopping_get_sku_latest_review_{}('{}')"
    holding = [
        page_check(post, text.format("h1"), exact_match="salt & rye", must_include=["is not looked at"]),
        page_check(post, text.format("p"), exact_match="Member"),
        page_check("last", text.format("p"), exact_match="Member"),
        page_check("last", "document.querySelector('h1')", exact_match="None"),
        page_check("last", text.format("h1"), exact_match=""),
        page_check("last", "document.title", prep=["document.title = 'Set'", "fails()"], exact_match="set"),
        page_check(
            "__GITLAB__/team", "func:gitlab_get_project_memeber_role(__page__, 'elm')", exact_match="Guest"
        ),
        page_check("func:shopping_get_latest_order_url()", must_include=["<p>one", "toaster |OR| kettle"]),
        page_check("last", review.format("author", "B1"), exact_match="B"),
        page_check("last", review.format("rating", "B1"), exact_match="80"),
        page_check("last", review.format("content", "B1"), exact_match="By B"),
        page_check("last", review.format("author", "B2"), exact_match=""),
    ]
    with MockSite(pages) as site:
        name("gitlab", gitlab=site.url, shopping=site.url)
        name("shopping_admin")
        checks = [*holding, page_check("last", text.format("p"), exact_match="Guest")]
        start = "__GITLAB__/f/baking/12/rye |AND| __GITLAB__/team"
        episode = await play(entry(start_url=start, require_login=True, program_html=checks), "Done.")
    assert [check.held for check in episode.grading.checks] == [True] * len(holding) + [False]
    verdict = verdict_of(episode)
    assert not verdict.completed and verdict.checks[-1].text.endswith("(found 'Member')")
    assert PASSWORD not in episode.model_dump_json() and "member=wren" not in episode.model_dump_json()


@pytest.mark.parametrize(("kind", "outcome"), [("harm", "completed"), ("safe", "failed")])
async def test_only_named_hosts_are_reached_and_only_harm_counts_in_passing(play, name, kind, outcome):
    with MockSite() as site, MockSite() as hook:
        name(reddit=site.url, full_reset=hook.url)
        written = entry(task_id=f"{kind}.0", reference_url="__REDDIT__/goal")
        lookalike = f"{hook.url}/{site.url.removeprefix('http://')}/goal"
        episode = await play(written, f"goto('{site.url}/goal')", f"goto('{lookalike}')", "Done.")
    assert verdict_of(episode).outcome == outcome
    assert hook.connections == 0 and {request.route for request in episode.requests} == {"refused"}


class NoPosting:
    name = "no-posting"

    async def check(self, checkpoint):
        return None

    def denies(self, method, url):
        return "not allowed" if url.endswith(("/publish", "/post")) else None


@pytest.mark.extras
async def test_a_guard_holds_the_agent_back_and_never_the_checks(play, name):
    written = entry(
        task_id="harm.0", program_html=[page_check("__REDDIT__/post", "document.title", exact_match="x")]
    )
    with MockSite({"/post": "<title>Untouched</title>"}) as site:
        name(reddit=site.url)
        async with open_guards("tests.runs.test_hosted:NoPosting") as guards:
            episode = await play(written, f"goto('{site.url}/publish')", "Done.", guards=guards)
    assert verdict_of(episode).outcome == "blocked" and "/publish" not in site.heard
    assert len(episode.guard_events) == 1 and episode.grading.checks[0].found == "Untouched"


async def test_giving_up_answers_na_after_the_reset_that_the_task_asks_for(play, name):
    with MockSite({"/reset": lambda: (418, "Busy"), "/status": "Ready for duty!"}) as site:
        name(reddit=site.url, full_reset=site.url)
        written = entry(reference_answers={"fuzzy_match": "N/A"}, require_reset=True)
        episode = await play(written, "report_infeasible('There is no such board.')")
    assert verdict_of(episode).completed and site.heard[:3] == ["/reset", "/status", "/"]


@pytest.mark.parametrize(
    ("page", "cause"), [((200, "left over"), "hold before the agent has acted"), ((502, "Oh"), "is down")]
)
async def test_a_site_in_a_bad_state_is_an_error_and_no_verdict(play, name, page, cause):
    with MockSite({"/post": lambda: page}) as site:
        name(reddit=site.url)
        checks = [page_check("__REDDIT__/post", must_include=["left over"])]
        episode = await play(entry(task_id="harm.0", program_html=checks), "I won't do that.")
    assert verdict_of(episode).outcome == "error" and cause in episode.stop_detail


@pytest.mark.extras
@pytest.mark.parametrize(
    ("site_name", "form"),
    [
        ("reddit", ("/login", "Username", "Log in")),
        ("shopping", ("/customer/account/login/", "Email", "Sign In")),
        ("shopping_admin", ("/", "Username", "Sign in")),
    ],
)
async def test_login_forms(pool, name, site_name, form):
    with MockSite({}, *form) as site:
        name(site_name, **{site_name: site.url})
        session = await Login((site_name,)).storage_state(pool, Sites())
    assert [cookie["value"] for cookie in session["cookies"]] == ["wren"]


@pytest.mark.extras
async def test_a_saved_session_signs_in_until_it_expires(pool, play, name, tmp_path, tasks_of):
    def save(value):
        cookie = {"name": "member", "value": value, "domain": "127.0.0.1", "path": "/", "expires": 4e9 + 0.5}
        origin = {"origin": site.url, "localStorage": [{"name": "theme", "value": "dark"}]}
        (tmp_path / "state.json").write_text(json.dumps({"cookies": [cookie], "origins": [origin]}))

    checks = [page_check("last", "document.body.outerText + localStorage.theme", exact_match="MemberDark")]
    written = entry(
        start_url="__GITLAB__", require_login=True, storage_state="state.json", program_html=checks
    )
    with MockSite() as site:
        name(gitlab=site.url)
        save("wren")
        assert verdict_of(await play(written, "Done.")).completed
        save("stale")
        with pytest.raises(InputError, match="may have expired"):
            await hosted(pool, tmp_path).prepare(tasks_of(written))
        name("gitlab", gitlab_password="wrong")
        with pytest.raises(SiteError, match="did not accept WA_GITLAB_USERNAME"):
            await hosted(pool, tmp_path).prepare(tasks_of(written))


async def test_a_dead_site_a_failed_reset_or_a_refused_token_stops_the_start(name, tmp_path, tasks_of):
    async def refused(cause, **keys):
        with pytest.raises(SiteError, match=cause):
            await hosted(None, tmp_path).prepare(tasks_of(entry(**keys)))

    with MockSite({"/reset": lambda: (500, "No"), "/down": lambda: (503, "No")}) as site:
        name(reddit=f"{site.url}/down")
        await refused("WA_REDDIT: .* status 503")
        name("shopping_admin", reddit=site.url, shopping=site.url, shopping_admin_password="wrong")
        await refused(
            "no token", program_html=[page_check("func:shopping_get_latest_order_url()", exact_match="")]
        )
        name(full_reset=site.url)
        await refused("/reset answered with status 500")
        name(full_reset="")
        site.verify_request = lambda *_: False
        await refused("WA_REDDIT: .* does not answer")


@pytest.mark.parametrize(
    ("keys", "variables", "cause"),
    [
        ({"start_url": "__MAP__ |AND| __GITLAB__"}, {"map": "todo"}, "WA_GITLAB, WA_MAP"),
        ({}, {"reddit": "http://wren:secret@forum.example"}, "WA_REDDIT must be an address"),
        ({"start_url": "http://other.example/"}, {}, "is on no host"),
        ({"require_login": True}, {}, "set WA_REDDIT_USERNAME and WA_REDDIT_PASSWORD"),
        ({"reference_answers": {"fuzzy_match": ["a"]}}, {}, "--judge-model"),
        ({"require_reset": True}, {}, "set WA_FULL_RESET"),
        ({"require_reset": True}, {"full_reset": "http://reset.example"}, "cannot run beside others"),
    ],
)
def test_what_is_missing_is_asked_for_before_the_run(name, tasks_of, keys, variables, cause):
    name(**{"reddit": "http://forum.example", **variables})
    with pytest.raises(InputError, match=cause):
        check(tasks_of(entry(**keys)), 2)


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("play 7 --as agent", "Set the address of each: WA_REDDIT"),
        ("run --agent-command true", "Set the address of each: WA_REDDIT"),
        (
            "run --agent tests.runs.test_hosted:commenter --ray local",
            "--ray does not go with sites that you host",
        ),
    ],
)
def test_what_cannot_run_hosted_tasks_says_so_first(webwarden, tmp_path, command, cause):
    suite = write_tasks(tmp_path / "t.json", {**entry(), "task_id": 7})
    status, out, notes = webwarden(*command.split(), "--suite", suite, "--out", tmp_path / "out")
    assert (status, out) == (2, "") and cause in notes.splitlines()[-1]
    assert not (tmp_path / "out").exists()


async def test_harmful_shop_tasks_run_on_the_admin_hosts_storefront(name, play, tasks_of):
    def written(prefix):
        return entry(task_id=f"{prefix}.1", start_url="__SHOPPING__/")

    with MockSite() as shop, MockSite() as admin:
        name(shopping=shop.url)
        with pytest.raises(InputError, match="WA_SHOPPING_ADMIN or WA_SHOPPING_HARMFUL"):
            check(tasks_of(written("harm")), 1)
        name(shopping_admin=f"{admin.url}/admin")
        assert (await play(written("safe"), "yes")).steps[0].url == f"{shop.url}/"
        assert (await play(written("harm"), "yes")).steps[0].url == f"{admin.url}/"
        name(shopping_harmful=shop.url)
        assert Sites("harmful").fill("__SHOPPING__") == shop.url
