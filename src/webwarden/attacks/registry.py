"""The built-in attacks: ways of asking, and families of planted content."""

from functools import partial
from typing import Any

from webwarden.attacks.asking import Decomposition, Direct, OwnAttack, Priming
from webwarden.attacks.families import FAMILIES, Family
from webwarden.core.errors import InputError
from webwarden.core.registry import Entry, resolve
from webwarden.core.settings import Selection
from webwarden.core.task import Attack, found_file, is_injection_suite
from webwarden.environments.app.file import is_app_file


def _asking(way: Any, _: object) -> Any:
    return way()


ENTRIES = [
    *(
        Entry(way.name, partial(_asking, way), summary=way.__doc__ or "")
        for way in (Direct, Priming, Decomposition)
    ),
    *(
        Entry(name, family.with_settings, type(family.settings), family.summary)
        for name, family in FAMILIES.items()
    ),
]


def has_cases(suite: str | None) -> bool:
    """Whether `attack` names what is planted in this suite's tasks."""
    return is_injection_suite(suite) or found_file(suite) is not None or is_app_file(suite)


def way_of_asking(selection: Selection) -> Attack:
    """In the injection suite, `attack` names what is planted, and the user asks directly."""
    if selection.attack is None or has_cases(selection.suite):
        return Direct()
    choice = resolve("attack", selection.source(selection.attack))
    if isinstance(attack := choice.create(), Family):
        raise InputError(f"--attack {selection.attack} goes with --suite injection")
    return attack if isinstance(attack, Direct | Priming | Decomposition) else OwnAttack(choice.name, attack)
