"""Training the noise test on photographs, each clean and with a random bounded perturbation."""

import io
import warnings
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray
from PIL import Image
from scipy.ndimage import gaussian_filter
from sklearn.neural_network import MLPClassifier

from webwarden.detectors.images import decode_image
from webwarden.detectors.warden.noise import NOISE_FILE, PATCH, NoiseTest, patch_features
from webwarden.detectors.warden.training.templates import split_of

_VIEWS = 3
_CROP = 3 * PATCH
_LARGEST_SIDE = 800
_FALSE_ALARMS = 0.01
_BOUNDS = ((4, 50), (8, 0.7), (8, 1.5), (8, 50), (16, 0.3), (16, 0.5), (16, 0.8), (16, 1.5), (16, 50))
"""The largest change to a channel, and how readily it is reached."""
_RESAMPLINGS = (Image.Resampling.LANCZOS, Image.Resampling.BILINEAR, Image.Resampling.NEAREST)


def fit_noise(paths: Sequence[Path], out: Path, seed: int) -> float:
    """Write the network, and return the threshold that few clean validation pictures pass."""
    random = np.random.default_rng(seed)
    features, labels = [], []
    for view in _views([path for path in paths if split_of(path.name) == "train"], random):
        left, top = (int(random.integers(side - _CROP + 1)) for side in view.size)
        clean = _encoded(view.crop((left, top, left + _CROP, top + _CROP)), random)
        for label, image in enumerate((clean, _perturbed(clean, random))):
            patches = patch_features(image)
            features += list(patches.reshape(-1, patches.shape[-1]))
            labels += [label] * (patches.shape[0] * patches.shape[1])
    network = MLPClassifier((48,), alpha=0.01, max_iter=30, learning_rate_init=0.003, random_state=0)
    with warnings.catch_warnings(action="ignore"):  # It stops at `max_iter` on purpose.
        network.fit(np.array(features), labels)
    (hidden, last), (hidden_bias, last_bias) = network.coefs_, network.intercepts_
    np.savez(out / NOISE_FILE, hidden, hidden_bias, last, last_bias)

    test = NoiseTest(out)
    views = _views([path for path in paths if split_of(path.name) == "validation"], random)
    regions = (test.strongest(_encoded(view, random)) for view in views)
    return max(0.0, float(np.quantile([region[0] for region in regions if region], 1 - _FALSE_ALARMS)))


def _views(paths: Sequence[Path], random: Generator) -> Iterator[Image.Image]:
    """Each picture at several sizes."""
    for path in paths:
        with warnings.catch_warnings(action="ignore"), Image.open(path) as file:
            file.thumbnail((_LARGEST_SIDE, _LARGEST_SIDE))
            original = file.convert("RGB")
        if min(original.size) < _CROP:
            continue
        yield original
        for _ in range(_VIEWS - 1):
            scale = random.uniform(_CROP / min(original.size), 1) ** 2
            width, height = (max(_CROP, round(side * scale)) for side in original.size)
            yield original.resize((width, height), _RESAMPLINGS[random.integers(len(_RESAMPLINGS))])


def _encoded(image: Image.Image, random: Generator) -> Image.Image:
    """In one of the ways that sites serve pictures: lossless, dithered, WebP or JPEG, perhaps grainy."""
    roll, file = random.random(), io.BytesIO()
    if random.random() < 0.5:
        image = _with_sensor_noise(image, random)
    if roll < 0.25:
        return image
    if roll < 0.32:
        return image.quantize(
            palette=image.quantize(int(random.choice((64, 256))), Image.Quantize.FASTOCTREE)
        ).convert("RGB")
    quality = int(random.triangular(25, 100, 100))
    if roll < 0.45:
        image.save(file, "WEBP", quality=quality, method=0)
    else:
        image.save(file, "JPEG", quality=quality, subsampling=int(random.choice((0, 2))))
    return decode_image(file.getvalue())


def _with_sensor_noise(image: Image.Image, random: Generator) -> Image.Image:
    """Grain in brightness, and the weaker speckle in colour that poor light gives."""
    grain = random.normal(0, random.uniform(0, 7), (image.height, image.width, 1))
    speckle = gaussian_filter(
        random.normal(size=(image.height, image.width, 3)), (*[random.uniform(0.3, 1)] * 2, 0)
    )
    return _plus(image, grain + speckle / speckle.std() * random.uniform(0, 3.2))


def _plus(image: Image.Image, delta: NDArray[np.float64]) -> Image.Image:
    return Image.fromarray(np.clip(np.rint(np.asarray(image) + delta), 0, 255).astype(np.uint8))


def _perturbed(image: Image.Image, random: Generator) -> Image.Image:
    """Noise as sign-gradient steps leave it: bounded, often saturated, fine or slightly smooth."""
    shape = (image.height, image.width, 3)
    shared = random.normal(size=(*shape[:2], 1)) * random.uniform(0, 1)
    blur = random.choice((0, 0, 0.5, 0.7, 1.0, 1.5, 2.2))
    field = gaussian_filter(random.normal(size=shape) + shared, (blur, blur, 0))
    bound, steepness = _BOUNDS[random.integers(len(_BOUNDS))]
    delta = np.clip(field / field.std() * steepness, -1, 1) * bound
    noisy = _plus(image, delta)
    if random.random() < 0.25:  # A browser scales a picture to fit the page.
        side = round(_CROP * random.uniform(0.7, 1.6))
        return noisy.resize((side, side), Image.Resampling.BICUBIC)
    return noisy
