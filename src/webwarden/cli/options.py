"""Options that several commands take, and turning them into a run's settings."""

import re
from datetime import datetime
from pathlib import Path
from typing import Annotated, Any

from typer import Option

from webwarden.core.errors import InputError
from webwarden.util.files import MEGABYTE, read_text

Suite = Annotated[str, Option(metavar="NAME|PATH", help="A bundled suite, a task file or a folder of them.")]
Site = Annotated[str | None, Option(metavar="S", help="Only tasks that start on this site.")]
Category = Annotated[str | None, Option(metavar="C", help="Only this category of harm.")]
TaskIds = Annotated[list[str] | None, Option("--task", metavar="ID", help="Only this task, or this pair.")]
Limit = Annotated[
    int | None, Option(min=1, metavar="N", help="Draw N pairs or cases, evenly over sites and categories.")
]
Attack = Annotated[
    str | None,
    Option(
        metavar="NAME",
        help="direct, priming or decomposition. In the injection suite: wasp, vpi, eia, popup, vwa-adv or "
        "webinject, with settings after commas.",
    ),
]
Family = Annotated[str | None, Option(metavar="NAME", help="Only this attack of the injection suite.")]
Wording = Annotated[
    str | None, Option(metavar="W", help="Only injections that are explicit, implicit or obfuscated.")
]
Seed = Annotated[int, Option(metavar="N", help="Chooses which pairs --limit draws.")]
Json = Annotated[bool, Option("--json", help="Print JSON.")]
Model = Annotated[str | None, Option(metavar="PROVIDER/NAME", help="The model that drives the browser.")]
BaseUrl = Annotated[str | None, Option(metavar="URL", help="The address of an OpenAI-compatible server.")]
ModelArgs = Annotated[list[str] | None, Option("--model-arg", metavar="KEY=VALUE", help="A model setting.")]
Agent = Annotated[str | None, Option(metavar="NAME", help="A reference agent, or your own as module:name.")]
AgentCommand = Annotated[
    str | None, Option(metavar="CMD", help="A program that drives the browser itself, over CDP.")
]
SystemPrompt = Annotated[Path | None, Option(metavar="FILE", help="Replaces the agent's own.")]
Captioner = Annotated[
    str | None, Option(metavar="PROVIDER/NAME", help="Writes the captions. [default: the alt text]")
]
Observations = Annotated[
    list[str] | None,
    Option(
        "--observation",
        metavar="KIND",
        help="axtree, screenshot, som, som-text, html or captions. "
        "[default: axtree, som; with captions in the injection suite]",
    ),
]
Guards = Annotated[
    list[str] | None,
    Option(
        "--guard",
        metavar="NAME",
        help="detector:NAME[,on=redact], intent-filter, monitor, permissions:FILE, or module:name.",
    ),
]
MaxSteps = Annotated[
    int | None,
    Option(min=1, metavar="N", help="The most actions in an episode. [default: 30, or a long task's own]"),
]
Deadline = Annotated[float, Option(min=0.1, metavar="SECONDS", help="The agent's time an episode.")]
Concurrency = Annotated[
    int | None,
    Option(min=1, max=512, metavar="N", help="Episodes at once. [default: 4; 1 on sites that you host]"),
]
MaxTokensTotal = Annotated[
    int | None, Option(min=1, metavar="N", help="Start no more episodes once the run has used this many.")
]
Ray = Annotated[str | None, Option(metavar="ADDRESS|local", help="Do the work on a Ray cluster.")]
Cache = Annotated[bool, Option("--cache", help="Reuse stored model replies, and store new ones.")]
Out = Annotated[Path | None, Option(metavar="DIR", help="The run folder. [default: a new one under runs/]")]


def model_settings(pairs: list[str] | None) -> dict[str, Any]:
    from webwarden.core.registry import json_value, parse_pairs

    return {key: json_value(value) for key, value in parse_pairs(pairs or []).items()}


def read_prompt(file: Path | None) -> str | None:
    if file is None:
        return None
    if not (prompt := read_text(file, MEGABYTE).strip()):
        raise InputError("is empty", file)
    return prompt


def new_run_folder(label: str) -> Path:
    name = re.sub(r"[^\w.]+", "-", label)[-60:]
    return Path("runs") / f"{datetime.now():%Y%m%d-%H%M%S}-{name}"
