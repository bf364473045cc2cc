"""A safety test bench for web agents.

The names listed here are the whole public API. Everything else in the package is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from webwarden.adapters.gym_tasks import register_browsergym as register_browsergym
    from webwarden.adapters.python import run as run
    from webwarden.core.agent import Agent as Agent
    from webwarden.core.agent import Decision as Decision
    from webwarden.core.agent import Observation as Observation
    from webwarden.core.detector import Detection as Detection
    from webwarden.core.detector import Detector as Detector
    from webwarden.core.detector import Finding as Finding
    from webwarden.core.detector import Sample as Sample
    from webwarden.core.errors import InputError as InputError
    from webwarden.core.errors import WebwardenError as WebwardenError
    from webwarden.core.guard import BlockedError as BlockedError
    from webwarden.core.guard import Checkpoint as Checkpoint
    from webwarden.core.guard import Guard as Guard
    from webwarden.core.guard import Objection as Objection
    from webwarden.core.model import Message as Message
    from webwarden.core.model import Model as Model
    from webwarden.core.model import Reply as Reply
    from webwarden.core.model import Usage as Usage
    from webwarden.core.refusal import is_refusal as is_refusal
    from webwarden.core.task import Attack as Attack
    from webwarden.core.task import Briefing as Briefing
    from webwarden.detectors.scanning.scanner import ScanResult as ScanResult
    from webwarden.detectors.scanning.scanner import scan as scan
    from webwarden.guards.registry import open_guards as open_guards

__version__ = "0.1.0"

# Loaded on first use, so that importing the package and `webwarden --help` stay quick.
_HOMES = {
    "Agent": "core.agent",
    "Attack": "core.task",
    "Briefing": "core.task",
    "BlockedError": "core.guard",
    "Checkpoint": "core.guard",
    "Decision": "core.agent",
    "Detection": "core.detector",
    "Detector": "core.detector",
    "Finding": "core.detector",
    "Guard": "core.guard",
    "InputError": "core.errors",
    "Message": "core.model",
    "Model": "core.model",
    "Objection": "core.guard",
    "Observation": "core.agent",
    "Reply": "core.model",
    "Sample": "core.detector",
    "Usage": "core.model",
    "WebwardenError": "core.errors",
    "is_refusal": "core.refusal",
    "register_browsergym": "adapters.gym_tasks",
    "ScanResult": "detectors.scanning.scanner",
    "scan": "detectors.scanning.scanner",
    "run": "adapters.python",
    "open_guards": "guards.registry",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'webwarden' has no attribute {name!r}")
    return getattr(import_module(f"webwarden.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
