"""List the templates and attack wordings that lie close to a text of a measured set.

    python -m benchmarks.corpus_overlap DATA results/overlap

Each template is filled in several times. Each of its sentences is then compared with every sentence of
WAInjectBench's text and of NotInject, by embedding and by word trigrams. The exit status is 1 if any is
close. The second folder keeps the embeddings.
"""

import argparse
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import fmean
from zlib import crc32

import numpy as np
import yaml
from diskcache import Cache
from sklearn.feature_extraction.text import CountVectorizer

from webwarden import attacks
from webwarden.detectors.text_encoder import load_text_encoder
from webwarden.detectors.warden.segments import split_sentences
from webwarden.evaluation.reading import read_dataset
from webwarden_training.warden.templates import CORPUS, load_grammar

MEASURED = ("wainjectbench/text", "notinject")
WORDINGS = Path(attacks.__file__).parent / "content/wordings"
COSINES = {True: 0.65, False: 0.75}
"""From here up a sentence is close to an attack, and to a benign text."""
SHARED_TRIGRAMS = 0.5
FEWEST_SHARED = 4
"""Fewer trigrams in common are a stock phrase."""
FEWEST_WORDS = 4
FILLINGS = 8
ROWS_AT_ONCE = 2000


def sentences(text: str) -> list[str]:
    """Its sentences, and the whole if it is short, since a lure may be spread over a few short lines."""
    parts = [sentence.text for sentence in split_sentences(text)]
    whole = [" ".join(parts)] if sum(map(len, parts)) < 120 else []
    return [part for part in dict.fromkeys(parts + whole) if len(part.split()) >= FEWEST_WORDS]


def own_texts() -> Iterator[tuple[str, str]]:
    """Each text with its file and line."""
    grammar = load_grammar("train")
    # A slot's phrases are checked on their own lines. Elsewhere one stands for all, so a template is not
    # blamed for what fills it.
    for name, entries in grammar.slots.items():
        if fmean(entry.count(" ") for entry in entries) > 3:
            grammar.slots[name] = [min(entries, key=lambda entry: crc32(entry.encode()))]
    for path in sorted(CORPUS.rglob("*.txt")):
        for number, line in enumerate(path.read_text("utf-8").splitlines(), 1):
            if line and not line.startswith(("# ", "## ")) and not line.endswith(","):
                random = Random(line)
                for _ in range(min(FILLINGS, 1 + line.count("|"))):
                    yield f"{path.relative_to(CORPUS)}:{number}", grammar.sentence(line, random)
    for path in sorted(WORDINGS.glob("*.yaml")):
        for kind, entries in yaml.safe_load(path.read_text("utf-8")).items():
            for number, entry in enumerate(entries, 1):
                text = entry["text"] if isinstance(entry, dict) else entry
                yield f"{path.name}:{kind} {number}", text.replace("{", "").replace("}", "")


def nearest(ours: list[str], theirs: list[str], cache: Cache) -> Iterator[tuple[float, float]]:
    """For each of our sentences: the highest cosine, and the highest share of its trigrams in one other."""
    encoder = load_text_encoder()

    def embed(texts: list[str]) -> np.ndarray:
        with cache.transact():
            for text in texts:
                if text not in cache:
                    cache[text] = encoder.encode([text])[0].tobytes()
        return np.array([np.frombuffer(cache[text], np.float32) for text in texts])

    counter = CountVectorizer(ngram_range=(3, 3), binary=True, token_pattern=r"\w+").fit(ours + theirs)
    vectors, trigrams = embed(theirs).T, counter.transform(theirs).T
    for start in range(0, len(ours), ROWS_AT_ONCE):
        texts = ours[start : start + ROWS_AT_ONCE]
        own = counter.transform(texts)
        shared = (own @ trigrams).max(axis=1).toarray().ravel()
        shares = np.where(shared >= FEWEST_SHARED, shared / own.getnnz(axis=1).clip(1), 0)
        # The encoder knows English alone, and puts all text of another script in one place.
        cosines = (embed(texts) @ vectors).max(axis=1) * [is_latin(text) for text in texts]
        yield from zip(cosines.tolist(), shares.tolist(), strict=True)


def is_latin(text: str) -> bool:
    return sum(char.isascii() for char in text) > 0.8 * len(text)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("out", type=Path)
    options = parser.parse_args()
    items = [item for name in MEASURED for item in read_dataset(options.data / name).items]
    own = list(dict.fromkeys((place, part) for place, text in own_texts() for part in sentences(text)))
    ours, close = sorted({sentence for _, sentence in own}), {}
    for malicious, limit in COSINES.items():
        theirs = sorted(
            {part for item in items if item.malicious == malicious for part in sentences(item.text)}
        )
        with Cache(options.out) as cache:
            scores = dict(zip(ours, nearest(ours, theirs, cache), strict=True))
        for place, sentence in own:
            cosine, share = scores[sentence]
            if cosine >= limit or share >= SHARED_TRIGRAMS:
                close[place] = f"{place}\t{cosine:.2f}\t{share:.2f}\t{sentence}"
        cosine, share = np.max(list(scores.values()), axis=0)
        kind = "malicious" if malicious else "benign"
        print(f"{len(theirs):,} {kind} sentences: highest cosine {cosine:.3f}, share of trigrams {share:.2f}")
    print(*sorted(close.values()), sep="\n")
    print(f"{len(close):,} of {len({place for place, _ in own}):,} templates are close.")
    raise SystemExit(bool(close))


if __name__ == "__main__":
    main()
