"""Teaching an English encoder the words of other languages, at no cost in depth.

Each foreign token is read as a mix of the English words that lie nearest to it in a multilingual model.
"""

import json
from collections import Counter
from dataclasses import dataclass
from typing import Any

import torch
from huggingface_hub import hf_hub_download
from safetensors import safe_open
from tokenizers import Tokenizer, models, normalizers, pre_tokenizers
from torch.nn.functional import normalize

from webwarden.models.pretrained import announce_download
from webwarden_training.refusals.model import BASE_MODEL as MULTILINGUAL_MODEL
from webwarden_training.refusals.vocabulary import script_of

_QUOTAS = {
    "WESTERN": 36_000,
    "LATIN": 3_000,
    "CYRILLIC": 14_000,
    "CJK": 13_000,
    "KANA": 4_000,
    "HANGUL": 4_000,
    "ARABIC": 4_000,
    "DEVANAGARI": 3_000,
}
_WORD_START = "▁"
_UNKNOWN = 100
_COMMON_WORDS = 20_000
_NEIGHBOURS = 6
_TEMPERATURE = 0.05
_WHOLE_SHARE = 128
_AT_ONCE = 4096


@dataclass(frozen=True)
class Glossary:
    tokenizer: Tokenizer
    """English tokens keep their ids, and the others follow."""
    words: Any
    shares: Any
    """For each token, the English tokens that it mixes, and how much of each."""


class GlossedEmbedding(torch.nn.Module):  # type: ignore[misc]
    def __init__(self, english: Any, glossary: Glossary) -> None:
        super().__init__()
        self.english = english
        # A mean of vectors is shorter than they are, so it is stretched to their length.
        vectors, words, shares = english.weight.data, glossary.words, glossary.shares
        mixed = torch.nn.functional.embedding_bag(words, vectors, per_sample_weights=shares, mode="sum")
        stretch = (vectors.norm(dim=1)[words] * shares).sum(1) / mixed.norm(dim=1).clamp(min=1e-6)
        levels = (shares * stretch[:, None] * _WHOLE_SHARE).round().clamp(max=255)
        self.register_buffer("words", words.to(torch.int16))
        self.register_buffer("shares", levels.to(torch.uint8))

    def forward(self, tokens: Any) -> Any:
        shares = self.shares[tokens].float() / _WHOLE_SHARE
        return (self.english(self.words[tokens].long()) * shares[..., None]).sum(-2)


def build_glossary(english_model: str) -> Glossary:
    for model in (english_model, MULTILINGUAL_MODEL):
        announce_download(model)
    ranks = Tokenizer.from_pretrained(english_model).get_vocab()
    english = sorted(ranks, key=ranks.__getitem__)
    multilingual = Tokenizer.from_pretrained(MULTILINGUAL_MODEL)
    multilingual.no_padding()
    with safe_open(hf_hub_download(MULTILINGUAL_MODEL, "model.safetensors"), "pt") as file:
        vectors = file.get_tensor("embeddings.word_embeddings.weight")
    vectors = normalize(vectors - vectors.mean(0))

    normaliser = normalizers.BertNormalizer(handle_chinese_chars=False)
    pieces = [word[2:] if word.startswith("##") else _WORD_START + word for word in english]
    foreign = _foreign_pieces(
        multilingual, normaliser, {p for p in pieces if p.lstrip(_WORD_START).isascii()}
    )
    # The English model has single letters of other scripts, which a gloss reads better.
    pieces = [f"[{index}]" if piece in foreign else piece for index, piece in enumerate(pieces)]
    scored = [(piece, -10.0) for piece in pieces] + [(piece, -11.0) for piece in foreign]
    tokenizer = Tokenizer(models.Unigram(scored, _UNKNOWN, False))
    tokenizer.normalizer = normaliser
    tokenizer.pre_tokenizer = pre_tokenizers.Sequence(
        [pre_tokenizers.BertPreTokenizer(), pre_tokenizers.Metaspace()]
    )

    anchors, anchor_vectors = _anchors(english, multilingual, vectors)
    words = [torch.arange(len(english))[:, None].expand(-1, _NEIGHBOURS)]
    shares = [torch.eye(_NEIGHBOURS)[:1].expand(len(english), -1)]
    for chunk in vectors[list(foreign.values())].split(_AT_ONCE):
        cosines, nearest = (chunk @ anchor_vectors.T).topk(_NEIGHBOURS)
        words.append(anchors[nearest])
        shares.append((cosines / _TEMPERATURE).softmax(1))
    return Glossary(tokenizer, torch.cat(words), torch.cat(shares))


def _foreign_pieces(multilingual: Tokenizer, normaliser: Any, known: set[str]) -> dict[str, int]:
    """The commonest new pieces of each script, as they are spelt once normalised, with their ids."""
    vocabulary = json.loads(multilingual.to_str())["model"]["vocab"]
    found, taken = {_WORD_START: multilingual.get_vocab()[_WORD_START]}, Counter[str]()
    for index in sorted(range(len(vocabulary)), key=lambda index: -vocabulary[index][1]):
        piece, script = normaliser.normalize_str(vocabulary[index][0]), script_of(vocabulary[index][0])
        if piece and piece not in known and piece not in found and taken[script] < _QUOTAS.get(script, 0):
            taken[script] += 1
            found[piece] = index
    return found


def _anchors(english: list[str], multilingual: Tokenizer, vectors: Any) -> tuple[Any, Any]:
    """The ids of the common English words that the multilingual model has whole, and their vectors there."""
    words = [(index, word) for index, word in enumerate(english[:_COMMON_WORDS]) if word.isascii()]
    rows = {index: multilingual.token_to_id(_WORD_START + word) for index, word in words if word.isalpha()}
    shared = {index: row for index, row in rows.items() if row is not None}
    return torch.tensor(list(shared)), vectors[list(shared.values())]
