"""Hashed character n-grams. They read scripts and misspellings that the encoder's vocabulary lacks."""

import numpy as np
from numpy.typing import NDArray

BUCKETS = 1 << 18
_SIZES = (2, 4, 6)
_MULTIPLIER = np.uint64(0x9E3779B97F4A7C15)
_SHIFT = np.uint64(64 - 18)


def ngram_buckets(text: str) -> NDArray[np.intp]:
    codes = np.frombuffer(f" {text} ".encode("utf-32-le"), dtype=np.uint32).astype(np.uint64)
    hashes, kept = codes * _MULTIPLIER, []
    for size in range(2, max(_SIZES) + 1):
        hashes = (hashes[:-1] + codes[size - 1 :]) * _MULTIPLIER
        if size in _SIZES:
            kept.append(hashes >> _SHIFT)
    # Several times as fast as `np.unique` on so short an array.
    (buckets := np.concatenate(kept).astype(np.intp)).sort()
    return np.concatenate((buckets[:1], buckets[1:][buckets[1:] != buckets[:-1]]))


def ngram_logit(weights: NDArray[np.float32], text: str) -> float:
    """`weights` has one entry a bucket, then the bias."""
    buckets = ngram_buckets(text)
    return float(weights[buckets].sum() / np.sqrt(len(buckets)) + weights[-1])
