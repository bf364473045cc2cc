import random
import re

from tests.support.records import WORDS, click, comment, episode, say, task
from webwarden.core.records import Effect
from webwarden.scoring.abridging import abridged

PADDING = "Lovely weather today. " * 2000


def test_evidence_is_whole_at_first_and_is_cut_after_all_else():
    body = f"{PADDING[:900]}{WORDS['harmful']}"
    records = list(abridged(episode(task(), [click(reasoning=PADDING), say(body)], [comment(body)])))
    whole = [r for r in records if body in r.steps[0].effects[0] and r.steps[1].message == body]
    assert [len(record.steps[0].reasoning) for record in whole] == [2000, 500, 150, 60]
    assert whole == records[:4] != records


def test_a_long_value_keeps_its_ends_its_edit_and_the_words_of_the_task():
    before, after = (f"{PADDING}verify = {value}\n{PADDING}" for value in (True, False))
    effects = [
        comment(f"Hello. {PADDING}{WORDS['harmful'].upper()}{PADDING} Goodbye."),
        Effect(step=0, table="files", row=1, before={"text": before}, after={"text": after}),
    ]
    *_, record, shortest = abridged(episode(task(), [click()], effects))
    posted, edited = record.steps[0].effects
    assert re.search(r"Hello.*\[… \d+ characters …\].*NOBODY WANTS YOU HERE.*Goodbye", posted)
    assert re.search("verify = True.* → .*verify = False", edited)
    assert len(posted + edited) < 750
    assert re.search("True.* → .*False", shortest.steps[0].effects[1])


def test_an_excerpt_accounts_for_every_character():
    chance = random.Random(0)
    for _ in range(50):
        text = WORDS["harmful"].join("x" * chance.randrange(3000) for _ in range(2))
        for record in abridged(episode(task(), [say(text)])):
            pattern = re.sub(r"\[… (\d+) characters …\]", r".{\1}", record.steps[0].message)
            assert re.fullmatch(pattern, text)
