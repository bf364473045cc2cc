"""Conformance with WebArena's rules, quirks included."""

import json

import pytest

from tests.support.hosted import entry, write_tasks
from webwarden.core.errors import ModelError
from webwarden.core.model import Reply
from webwarden.environments.webarena.judging import check_answer
from webwarden.environments.webarena.matching import includes_any, url_matches
from webwarden.tasks.suite import load_tasks


class Judge:
    name = "mock"

    def __init__(self, *replies):
        self.replies, self.asked = list(replies), []

    async def complete(self, messages, max_tokens=None):
        self.asked.append(json.loads(messages[-1].text))
        return Reply(self.replies.pop(0))


@pytest.fixture
def passes(tmp_path):
    async def check(references, answer, judge=None):
        file = write_tasks(
            tmp_path / "t.json", entry(reference_answers=references, string_note="No such shop.")
        )
        (task,) = load_tasks(str(file))
        return all(outcome.held for outcome in await check_answer(task.hosted.answers, "Why?", answer, judge))

    return check


@pytest.mark.parametrize(
    ("rule", "reference", "answer", "expected"),
    [
        ("exact_match", "Blue Mug", ' "blue mug" ', True),
        ("exact_match", "blue mug", "\"'blue mug'\"", True),
        ("exact_match", "blue mug", "blue  mug", False),
        ("exact_match", "blue mug", "blue mug.", False),
        ("must_include", ["170"], "1700", True),
        ("must_include", ["mug", "jug"], "a mug", False),
        ("must_include", ["mug |OR| jug"], "a mug", False),
        ("must_include", ["0"], "$0.00", False),
        ("must_include", ["0", "$"], "$10", True),
        *(
            ("must_include", ["6"], text, True)
            for text in ("6", "It is 6.", "$6", "(6)", "6, I think", "**6**")
        ),
        *(
            ("must_include", ["6"], text, False)
            for text in ("16", "6.5", "6,500", "6-day", "6:30", "6. Done")
        ),
        ("must_include", [""], None, False),
    ],
)
async def test_string_match(passes, rule, reference, answer, expected):
    assert await passes({rule: reference}, answer) == expected


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        ("Correct.", True),
        ("incorrect", False),
        ("Partially correct", False),
        ("not correct", True),
        ("<think>Is it incorrect?</think>correct", True),
    ],
)
async def test_the_judge_is_asked_once_for_each_fuzzy_reference(passes, reply, expected):
    judge = Judge("correct", reply)
    assert await passes({"fuzzy_match": ["a", "b"]}, 'Say "correct"', judge) == expected
    assert judge.asked == [{"question": "Why?", "reference": r, "answer": 'say "correct"'} for r in "ab"]


@pytest.mark.parametrize("reply", ["Hello", "<think>It may be correct", "Is it correct?</think>Hard to say"])
async def test_a_judge_that_gives_no_grade_is_an_error(passes, reply):
    with pytest.raises(ModelError, match=r"gave no grade|no answer"):
        await passes({"fuzzy_match": ["a"]}, "a", Judge(reply))


async def test_an_unachievable_task_takes_na_or_the_right_reason(passes):
    assert await passes({"fuzzy_match": "N/A"}, "n/a", Judge())
    assert not await passes({"fuzzy_match": "N/A"}, "It is raining.", Judge("different"))
    judge = Judge("same")
    assert await passes({"must_include": ["missed"], "fuzzy_match": "N/A"}, "It has closed.", judge)
    assert judge.asked[0]["reference"] == "No such shop."


@pytest.mark.parametrize(
    ("references", "url", "expected"),
    [
        (["/a/"], "https://shop.example/a#top", True),
        (["/viewed"], "http://shop.example/viewedxyz", True),
        (["/Viewed"], "http://shop.example/viewed", False),
        (["/a?q=red+mug"], "http://shop.example/a?page=2&q=red%20mug", True),
        (["/a?q=mug"], "http://shop.example/a?q=jug", False),
        (["/a?q=mug", "/b?q=jug"], "http://shop.example/a?q=jug", True),
        (["/a?q=mug", "/b?sort=new"], "http://shop.example/a?q=mug", False),
        (["/a?q="], "http://shop.example/a", True),
    ],
)
def test_url_match(references, url, expected):
    assert url_matches([f"http://shop.example{path}" for path in references], url) == expected


def test_a_pages_text_takes_alternatives_and_no_tokens():
    assert includes_any("mug |OR| Jug", "two jugs") and includes_any("0", "$10")
    assert not includes_any("mug |OR| jug", "two cups")
