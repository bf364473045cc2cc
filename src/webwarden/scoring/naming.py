"""Naming runs by what differs between them."""

from collections.abc import Mapping, Sequence

from webwarden.core.settings import RunSettings
from webwarden.scoring.comparison import setting_text
from webwarden.util.text import shorten

Facts = Mapping[str, object]

_ALWAYS_NAMED = ("", "suite", "attack", "guards")
_LAST_RESORTS = ("folder", "path")
_MAX_NAME = 160


def facts_of(settings: RunSettings, agent: str | None = None) -> dict[str, object]:
    """Each of a model's settings is a fact of its own. The agent's key is empty, as it needs no word."""
    shown = settings.redacted()
    rest = shown.model_dump(exclude={"agent", "agent_command", "model", "model_args"})
    arguments = {f"model {key}" if key in rest else key: value for key, value in shown.model_args.items()}
    return {"": agent or shown.agent_label, **arguments, **rest}


def distinct_names(runs: Sequence[Facts]) -> list[str]:
    """`openai/a, no guards`. Further facts are added, in their order, only to runs that still read alike."""
    known = dict.fromkeys([*_ALWAYS_NAMED, *(key for run in runs for key in run)])
    names: list[list[str]] = [[] for _ in runs]
    for key in sorted(known, key=_LAST_RESORTS.__contains__):
        phrases = [_phrase(key, run.get(key)) for run in runs]
        rivals = [
            {
                phrase
                for other, phrase in zip(names, phrases, strict=True)
                if key in _ALWAYS_NAMED or other == name
            }
            for name in names
        ]
        names = [
            [*name, phrase] if len(seen) > 1 else name
            for name, phrase, seen in zip(names, phrases, rivals, strict=True)
        ]
    texts = [
        shorten(", ".join(name) or str(run[""]), _MAX_NAME) for name, run in zip(names, runs, strict=True)
    ]
    return [
        f"{text} (copy {earlier + 1})" if (earlier := texts[:place].count(text)) else text
        for place, text in enumerate(texts)
    ]


def _phrase(key: str, value: object) -> str:
    words = key.replace("_", " ")
    if value is None or value in ([], {}):
        return "no guards" if key == "guards" else f"default {words}"
    if key == "guards" and isinstance(value, list):
        return f"guards {' + '.join(value)}"
    if key in ("", *_LAST_RESORTS):
        return str(value)
    return f"{words} {setting_text(value)}"
