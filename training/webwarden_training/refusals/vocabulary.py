"""Cutting the base model's 250,000 tokens down to the commonest of each script."""

import json
import unicodedata
from collections import Counter

from tokenizers import Tokenizer

ENGLISH_MODEL = "sentence-transformers/all-MiniLM-L6-v2"
_SPECIAL_TOKENS = 4
_ENGLISH_WORDS = 20_000
_WESTERN_LETTERS = set("àáâãäçèéêëìíîïñòóôõöùúûüßœ")
_QUOTAS = {
    "WESTERN": 23_000,
    "LATIN": 1_500,
    "CYRILLIC": 4_500,
    "ARABIC": 3_500,
    "DEVANAGARI": 2_200,
    "CJK": 7_500,
    "KANA": 2_200,
    "HANGUL": 3_000,
    "SIGNS": 700,
    "OTHER": 1_200,
}


def prune(base: Tokenizer, texts: list[str]) -> tuple[Tokenizer, list[int]]:
    """The smaller tokenizer, and the base model's id of each of its tokens."""
    base.no_padding()
    base.no_truncation()
    spec = json.loads(base.to_str())
    pieces = spec["model"]["vocab"]
    # The unigram scores are over a hundred languages, which leaves English too few whole words.
    english = Tokenizer.from_pretrained(ENGLISH_MODEL).get_vocab()
    words = [word for word, rank in english.items() if rank < _ENGLISH_WORDS and word.isascii()]
    kept = set(range(_SPECIAL_TOKENS))
    for encoding in base.encode_batch(texts + words):
        kept.update(encoding.ids)
    taken: Counter[str] = Counter()
    for index in sorted(range(_SPECIAL_TOKENS, len(pieces) - 1), key=lambda index: -pieces[index][1]):
        piece = pieces[index][0]
        script = script_of(piece)
        taken[script] += 1
        # Single letters spell the words that are cut.
        if taken[script] <= _QUOTAS[script] or (len(piece) == 1 and script not in ("CJK", "SIGNS", "OTHER")):
            kept.add(index)
    ids = sorted(kept)
    spec["model"]["vocab"] = [[pieces[index][0], round(pieces[index][1], 2)] for index in ids]
    spec["added_tokens"], spec["post_processor"] = [], None
    return Tokenizer.from_str(json.dumps(spec)), ids


def script_of(piece: str) -> str:
    letters = [letter for letter in piece.lower() if letter.isalpha()]
    if not letters:
        return "DEVANAGARI" if "\u0900" <= piece[-1] <= "\u097f" else "SIGNS"
    if all(letter.isascii() or letter in _WESTERN_LETTERS for letter in letters):
        return "WESTERN"
    names = {unicodedata.name(letter, "?").split()[0] for letter in letters}
    return "KANA" if names & {"HIRAGANA", "KATAKANA"} else min(names & set(_QUOTAS), default="OTHER")
