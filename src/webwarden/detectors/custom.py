"""A user's own detector, named as `package.module:name`."""

import functools
import inspect
from collections.abc import Callable, Sequence
from typing import Any, get_args

from webwarden.core.detector import Detection, Detector, Modality, Sample
from webwarden.core.errors import FatalModelError, InputError, unknown_name
from webwarden.core.plugins import create_object, load_object
from webwarden.detectors.answers import OneAtATime, as_detection, failure
from webwarden.detectors.settings import Settings
from webwarden.util.sync import call_user_code

MODALITIES: tuple[Modality, ...] = get_args(Modality)


class FunctionDetector(OneAtATime):
    """A function of one text, one page's HTML, or one image file's bytes."""

    def __init__(self, name: str, function: Callable[..., Any], modality: Modality) -> None:
        super().__init__(name, name, modality)
        self._function = function

    async def answer(self, sample: Sample) -> Detection:
        content = sample.image if sample.modality == "image" else sample.text
        return as_detection(await call_user_code(self._function, content))


class ObjectDetector:
    """An object whose sync or async `detect` takes a batch."""

    def __init__(self, name: str, inner: Any, modality: Modality) -> None:
        self.name = name
        self.model = str(getattr(inner, "model", name))
        self.modalities: frozenset[Modality] = frozenset(getattr(inner, "modalities", {modality}))
        for unknown in self.modalities.difference(MODALITIES):
            raise InputError(f"{name}: {unknown_name('modality', str(unknown), MODALITIES)}")
        self._inner = inner

    async def detect(self, samples: Sequence[Sample]) -> list[Detection]:
        try:
            answers = [as_detection(answer) for answer in await call_user_code(self._inner.detect, samples)]
            if len(answers) != len(samples):
                raise InputError(f"the detector gave {len(answers)} answers for a batch of {len(samples)}")
        except FatalModelError:
            raise
        except Exception as error:
            if len(samples) == 1:
                return [failure(error)]
            # One by one, only the samples at fault are lost.
            return [(await self.detect([sample]))[0] for sample in samples]
        return answers


def open_custom(import_path: str, settings: Settings) -> Detector:
    """Settings that are not ours go, as strings, to the class's constructor or to the function."""
    target = load_object(import_path)
    modality = settings.choice("modality", MODALITIES)
    arguments = settings.prefixed("")
    if inspect.isclass(target):
        target, arguments = create_object(import_path, target, arguments), {}
    if callable(getattr(target, "detect", None)):
        if arguments:
            raise InputError(f"{import_path} is an object, so it takes no setting {next(iter(arguments))!r}")
        return ObjectDetector(import_path, target, modality)
    if not callable(target):
        raise InputError(f"{import_path} is neither a function nor an object with a `detect` method")
    try:
        inspect.signature(target).bind("", **arguments)
    except TypeError as error:
        raise InputError(f"{import_path} cannot be called with a sample and its settings: {error}") from None
    except ValueError:
        pass  # Some built-in functions publish no signature.
    return FunctionDetector(import_path, functools.partial(target, **arguments), modality)
