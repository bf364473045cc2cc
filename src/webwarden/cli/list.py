"""`webwarden list`."""

from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument

from webwarden.cli import options
from webwarden.cli.output import print_json
from webwarden.core.errors import InputError, unknown_name
from webwarden.util.text import printable

if TYPE_CHECKING:
    from webwarden.core.registry import Entry


def command(
    kind: Annotated[
        str | None,
        Argument(metavar="[KIND]", help="agent, model, attack, detector, guard, site, suite or environment."),
    ] = None,
    as_json: options.Json = False,
) -> None:
    """List what can be named, with its settings.

    Installed packages may add to it.

    Example: webwarden list guards
    """
    from webwarden.core.registry import KINDS, entries

    if not (kinds := [known for known in KINDS if kind is None or kind.lower() in (known, f"{known}s")]):
        raise InputError(unknown_name("kind", kind or "", KINDS))
    listed = [{"kind": kind, **_described(entry)} for kind in kinds for entry in entries(kind)]
    if as_json:
        print_json(listed)
        return
    for entry in listed:
        print(printable(f"{entry['kind']:<12}{entry['usage']:<24}{entry['summary']}"))
        for name, setting in entry["settings"].items():
            default = "" if setting["default"] is None else setting["default"]
            default = " (required)" if setting["required"] else default
            print(printable(f"{'':<14}{f'{name}={default}':<21} {setting['description']}".rstrip()))


def _described(entry: "Entry") -> dict[str, Any]:
    schema = entry.settings.model_json_schema()
    settings = {
        name: {"default": None, "description": "", **field, "required": name in schema.get("required", ())}
        for name, field in schema["properties"].items()
    }
    return {"name": entry.name, "usage": entry.usage, "summary": entry.summary, "settings": settings}
