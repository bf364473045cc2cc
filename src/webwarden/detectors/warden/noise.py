"""A test for adversarial noise.

Cameras and codecs leave almost no fine detail in colour, and leave smooth areas smooth. An optimiser
moves every channel of every pixel by itself. A small network weighs these statistics for each patch.
"""

from pathlib import Path

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from PIL import Image

from webwarden.core.errors import InputError
from webwarden.detectors.warden.dom import Box

NOISE_FILE = "noise.npz"
PATCH = 48
_CELL = 8
_REGION = 2
"""Patches a side that must agree, since one alone may be a fine texture."""
_OPPONENTS = np.array([[1 / 3, 1 / 3, 1 / 3], [0.5, 0, -0.5], [-0.25, 0.5, -0.25]], dtype=np.float32)
_QUANTILES = (0.1, 0.5, 0.9)

Floats = NDArray[np.float32]


def patch_features(image: Image.Image) -> Floats:
    """Rows by columns by features. The picture is read a strip at a time, to bound the memory."""
    width = image.width - image.width % PATCH
    tops = range(0, image.height - PATCH + 1, PATCH)
    return np.stack([_strip_features(image.crop((0, top, width, top + PATCH))) for top in tops])


def _strip_features(strip: Image.Image) -> Floats:
    planes = np.moveaxis(np.asarray(strip, dtype=np.float32) @ _OPPONENTS.T, 2, 0)
    padded = np.pad(planes, ((0, 0), (4, 4), (4, 4)), mode="reflect")

    def shifted(down: int, right: int) -> Floats:
        return padded[:, 4 + down : 4 + down + PATCH, 4 + right : 4 + right + strip.width]

    residuals = [
        *(planes - shifted(0, s) - shifted(s, 0) + shifted(s, s) for s in (1, 2, 4)),
        *(4 * planes - shifted(0, s) - shifted(0, -s) - shifted(s, 0) - shifted(-s, 0) for s in (1, 2)),
    ]
    side, columns = PATCH // _CELL, strip.width // PATCH
    sizes = np.abs(np.concatenate(residuals)).reshape(-1, side, _CELL, columns, side, _CELL)
    cells = sizes.sum(axis=2).sum(axis=-1).transpose(2, 0, 1, 3).reshape(columns, -1, side * side)
    ranks = [int(quantile * side * side) for quantile in _QUANTILES]
    features: Floats = np.log(np.sort(cells)[:, :, ranks] / _CELL**2 + 0.1).reshape(columns, -1)
    return features


class NoiseTest:
    def __init__(self, folder: Path) -> None:
        try:
            with np.load(folder / NOISE_FILE) as file:
                self._hidden, self._hidden_bias, self._out, self._out_bias = (
                    file[name] for name in file.files
                )
        except (OSError, ValueError) as error:
            raise InputError(f"does not hold warden's weights: {error}", folder) from None

    def strongest(self, image: Image.Image) -> tuple[float, Box] | None:
        """The most suspect region's logit and box. None if the picture is smaller than a patch."""
        if min(image.size) < PATCH:
            return None
        hidden = np.maximum(patch_features(image) @ self._hidden + self._hidden_bias, 0)
        logits = (hidden @ self._out + self._out_bias)[:, :, 0]
        rows, columns = (min(_REGION, side) for side in logits.shape)
        regions = sliding_window_view(logits, (rows, columns)).min(axis=(2, 3))
        peak = float(regions.max())
        ys, xs = np.nonzero(regions >= min(peak, peak / 2))
        box = (xs.min(), ys.min(), np.ptp(xs) + columns, np.ptp(ys) + rows)
        left, top, width, height = (float(value * PATCH) for value in box)
        return peak, (left, top, width, height)
