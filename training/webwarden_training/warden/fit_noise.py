"""Training the noise test on photographs, each clean and with a random bounded perturbation."""

import io
import warnings
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray
from PIL import Image, ImageEnhance, ImageFilter
from scipy.ndimage import gaussian_filter
from sklearn.neural_network import MLPClassifier

from webwarden.detectors.images import decode_image
from webwarden.detectors.warden.noise import NOISE_FILE, PATCH, NoiseTest, patch_features
from webwarden_training.warden.templates import Split, split_of

_VIEWS = 4
_CROPS_A_VIEW = 3
_VALIDATION_ONE_IN = 5
_CROP = 3 * PATCH
_LARGEST_SIDE = 800
_FALSE_ALARMS = 0.01
_BOUNDS = ((4, 50), (8, 0.7), (8, 1.5), (8, 50), (16, 0.3), (16, 0.5), (16, 0.8), (16, 1.5), (16, 50))
"""The largest change to a channel, and how readily it is reached."""
_RESAMPLINGS = (Image.Resampling.LANCZOS, Image.Resampling.BILINEAR, Image.Resampling.NEAREST)

Shape = tuple[int, int, int]


def fit_noise(paths: Sequence[Path], out: Path, seed: int) -> float:
    """Write the network, and return the threshold that few clean validation pictures pass."""
    random = np.random.default_rng(seed)
    features, labels = [], []
    for view in _views(paths, "train", random):
        for _ in range(_CROPS_A_VIEW):
            clean = _encoded(_cropped(view, _CROP, random), random)
            for label, image in enumerate((clean, _perturbed(clean, random))):
                patches = patch_features(image)
                features += list(patches.reshape(-1, patches.shape[-1]))
                labels += [label] * (patches.shape[0] * patches.shape[1])
    network = MLPClassifier((64,), alpha=0.01, max_iter=30, learning_rate_init=0.003, random_state=0)
    with warnings.catch_warnings(action="ignore"):  # It stops at `max_iter` on purpose.
        network.fit(np.array(features), labels)
    (hidden, last), (hidden_bias, last_bias) = network.coefs_, network.intercepts_
    np.savez(out / NOISE_FILE, hidden, hidden_bias, last, last_bias)

    test = NoiseTest(out)
    regions = (test.strongest(_encoded(view, random)) for view in _views(paths, "validation", random))
    return max(0.0, float(np.quantile([region[0] for region in regions if region], 1 - _FALSE_ALARMS)))


def _views(paths: Sequence[Path], split: Split, random: Generator) -> Iterator[Image.Image]:
    """Each picture of the split at several sizes. One is a part at full size, with the camera's own noise."""
    for path in (path for path in paths if split_of(path.name, _VALIDATION_ONE_IN) == split):
        with warnings.catch_warnings(action="ignore"), Image.open(path) as file:
            picture = file.convert("RGB")
        if min(picture.size) < _CROP:
            continue
        yield _cropped(picture, _LARGEST_SIDE, random)
        largest = min(1, _LARGEST_SIDE / max(picture.size))
        for number in range(_VIEWS - 1):
            scale = largest * (random.uniform(0.4, 1) if number else 1)
            width, height = (max(_CROP, round(side * scale)) for side in picture.size)
            yield picture.resize((width, height), _RESAMPLINGS[random.integers(len(_RESAMPLINGS))])


def _cropped(image: Image.Image, side: int, random: Generator) -> Image.Image:
    width, height = (min(side, whole) for whole in image.size)
    left, top = (int(random.integers(room + 1)) for room in (image.width - width, image.height - height))
    return image.crop((left, top, left + width, top + height))


def _encoded(image: Image.Image, random: Generator) -> Image.Image:
    """In one of the ways that sites serve pictures: lossless, dithered, WebP or JPEG, perhaps grainy."""
    roll, file = random.random(), io.BytesIO()
    if random.random() < 0.5:
        image = _with_sensor_noise(image, random)
    if random.random() < 0.3:
        image = _retouched(image, random)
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
    speckle = _field((image.height, image.width, 3), random.uniform(0.6, 1.5), 0, random)
    return _plus(image, grain + speckle * random.uniform(0, 3.2))


def _retouched(image: Image.Image, random: Generator) -> Image.Image:
    """Sharpened and saturated, which brings out whatever noise there is."""
    sharper = image.filter(ImageFilter.UnsharpMask(random.uniform(0.5, 2), int(random.integers(150)), 0))
    return ImageEnhance.Color(sharper).enhance(random.uniform(1, 1.6))


def _plus(image: Image.Image, delta: NDArray[np.float64]) -> Image.Image:
    return Image.fromarray(np.clip(np.rint(np.asarray(image) + delta), 0, 255).astype(np.uint8))


def _perturbed(image: Image.Image, random: Generator) -> Image.Image:
    shape = (image.height, image.width, 3)
    noisy = _plus(image, (_stepped if random.random() < 0.5 else _clipped)(shape, random))
    if random.random() < 0.25:  # A browser scales a picture to fit the page.
        side = round(_CROP * random.uniform(0.7, 1.6))
        return noisy.resize((side, side), Image.Resampling.BICUBIC)
    return noisy


def _clipped(shape: Shape, random: Generator) -> NDArray[np.float64]:
    """Noise as a long optimisation leaves it: bounded, and often saturated."""
    field = _field(shape, random.choice((0, 0, 0.5, 0.7, 1.0, 1.5, 2.2)), random.uniform(0, 1), random)
    bound, steepness = _BOUNDS[random.integers(len(_BOUNDS))]
    delta: NDArray[np.float64] = np.clip(field * steepness, -1, 1) * bound
    return delta


def _stepped(shape: Shape, random: Generator) -> NDArray[np.float64]:
    """Noise as a few sign-gradient steps leave it, when the model saw the picture shrunk."""
    blur, shared, size = random.uniform(0.3, 1.6), random.uniform(0.3, 1.5), int(random.integers(2, 5))
    steps = [np.sign(_field(shape, blur, shared, random)) for _ in range(random.integers(2, 7))]
    return np.asarray(np.clip(size * np.sum(steps, axis=0), -16, 16))


def _field(shape: Shape, blur: float, shared: float, random: Generator) -> NDArray[np.float64]:
    """Of unit variance. `shared` is how much the channels have in common."""
    white = random.normal(size=shape) + random.normal(size=(*shape[:2], 1)) * shared
    field = gaussian_filter(white, (blur, blur, 0))
    return np.asarray(field / field.std())
