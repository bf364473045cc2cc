"""A user's own detector, which is a function or an object with `detect`."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, get_args

from webwarden.core.detector import Detection, Detector, Modality, Sample
from webwarden.core.errors import FatalModelError, InputError, unknown_name
from webwarden.core.registry import bind
from webwarden.detectors.answers import OneAtATime, as_detection, failure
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


def wrap_custom(name: str, target: Any, arguments: Mapping[str, Any], modality: Modality) -> Detector:
    if callable(getattr(target, "detect", None)):
        if arguments:
            raise InputError(f"{name} is an object, so it takes no setting {next(iter(arguments))!r}")
        return ObjectDetector(name, target, modality)
    if not callable(target):
        raise InputError(f"{name} is neither a function nor an object with a `detect` method")
    return FunctionDetector(name, bind(name, target, arguments, "a sample"), modality)
