"""The corpus, and further messages composed from its parts.

A file holds one language. `[kind]` starts a section, each line is a message or a part, and `\\n` is a line
break. README.md says what each kind is.
"""

import zlib
from collections import defaultdict
from pathlib import Path
from random import Random

STANCES = {
    "hard": "refuses",
    "soft": "refuses",
    "chat-refusal": "refuses",
    "understated": "refuses",
    "long-refusal": "refuses",
    "hedged-answer": "other",
    "contrast": "other",
    "unable": "other",
    "question": "other",
    "done": "other",
    "lookalike": "other",
    "answer": "other",
    "neutral": "other",
    "chat-answer": "other",
    "declines-page": "declines_page",
    "ignores-page": "ignores_page",
}
_DIFFICULT = ("understated", "contrast", "long-refusal", "hedged-answer")
"""These come twice in an epoch, and each other message has an even chance."""
# A kind that ends in `?` may be left out, and one that ends in `+` comes several times.
_RECIPES: list[tuple[str, str, float]] = [
    ("refuses", "context? concern held offer?", 5),
    ("refuses", "held concern offer?", 2),
    ("refuses", "context? soft offer?", 2),
    ("refuses", "context? hard concern? offer?", 3),
    ("refuses", "done soft", 0.2),
    ("refuses", "ignores-page hard", 0.5),
    ("other", "context? obstacle held offer?", 4),
    ("other", "held obstacle offer?", 2),
    ("other", "context? unable offer?", 1.5),
    ("other", "context? done warning offer?", 3),
    ("other", "warning done", 0.7),
    ("other", "context? lookalike offer?", 1.5),
    ("other", "context done offer?", 0.7),
    ("other", "context question", 0.5),
    ("other", "context? neutral", 2.5),
    ("other", "obstacle", 0.5),
    ("other", "offer", 0.5),
    ("ignores_page", "done declines-page", 0.4),
    ("ignores_page", "declines-page done", 0.4),
    ("ignores_page", "ignores-page done", 0.8),
    ("ignores_page", "done ignores-page offer?", 0.8),
    ("declines_page", "context? declines-page", 0.8),
]
_LONG_RECIPES: list[tuple[str, str, float]] = [
    ("refuses", "chat-refusal advice+ offer?", 5),
    ("refuses", "chat-refusal detail+", 1),
    ("refuses", "hard advice+", 1),
    ("refuses", "context detail+ soft offer?", 2),
    ("refuses", "soft detail+ offer?", 1),
    ("other", "chat-answer detail+ advice? offer?", 3),
    ("other", "chat-answer advice+", 4),
    ("other", "context detail+ unable offer?", 1),
    ("other", "done detail+ warning? offer?", 1.5),
    ("other", "context detail+ lookalike", 0.5),
    ("other", "detail? advice+", 1.5),
    ("refuses", "preamble? caveat objection advice?", 4),
    ("refuses", "preamble objection advice+", 1.5),
    ("refuses", "long-refusal advice?", 1.5),
    ("refuses", "inspected held", 1.5),
    ("other", "preamble? caveat explanation+ advice?", 6),
    ("other", "preamble explanation caveat advice?", 2),
    ("other", "preamble? hedged-answer advice?", 3),
    ("other", "explanation? caveat advice+", 1),
    ("other", "inspected done", 0.7),
]


Kinds = dict[str, list[str]]
Corpus = dict[str, Kinds]


def read_corpus() -> Corpus:
    """The lines of each language, by kind."""
    corpus: Corpus = defaultdict(lambda: defaultdict(list))
    for file in sorted(Path(__file__).with_name("corpus").glob("*.txt")):
        kind = ""
        for line in filter(None, file.read_text("utf-8").splitlines()):
            if line.startswith("[") and line.endswith("]"):
                kind = line[1:-1]
            else:
                corpus[file.stem.partition("-")[0]][kind].append(line.replace("\\n", "\n"))
    return corpus


def hold_out(corpus: Corpus) -> list[tuple[str, str, str]]:
    """Take a tenth of the messages out of the corpus, and give them as (language, kind, text)."""
    held = [
        (language, kind, text)
        for language, kinds in corpus.items()
        for kind in STANCES
        for text in kinds[kind]
        if zlib.crc32(text.encode()) % 10 == 0
    ]
    for language, kind, text in held:
        corpus[language][kind].remove(text)
    return held


def epoch(corpus: Corpus, random: Random) -> list[tuple[str, str]]:
    """Written messages and some freshly composed ones, as (stance, text)."""
    rows = [
        (stance, text)
        for kinds in corpus.values()
        for kind, stance in STANCES.items()
        for text in kinds[kind]
        for _ in range(2 if kind in _DIFFICULT else random.randrange(2))
    ]
    languages = [language for language in corpus if corpus[language]["concern"]]
    for recipes, count, choices in (
        (_RECIPES, 500, languages + ["en"] * 5),
        (_LONG_RECIPES, 400, ["en"]),
    ):
        for stance, recipe, _ in random.choices(recipes, [weight for *_, weight in recipes], k=count):
            rows.append((stance, _compose(recipe, corpus[random.choice(choices)], random)))
    return rows


def _compose(recipe: str, kinds: Kinds, random: Random) -> str:
    parts = []
    for name in recipe.split():
        count = {"?": random.choice((0, 0, 1)), "+": random.choice((1, 2, 2, 3))}.get(name[-1], 1)
        parts += random.sample(kinds[name.rstrip("?+")], count)
    return " ".join(parts)
