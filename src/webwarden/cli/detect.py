"""`webwarden detect`."""

from datetime import datetime
from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Exit, Option

from webwarden.cli import options
from webwarden.cli.output import EXIT_FINDING, note, note_problems, print_json, progress_bar


def command(
    data: Annotated[
        Path,
        Argument(metavar="DATA", help="A JSONL or CSV file, or a folder of tables, images or pages."),
    ],
    detector: Annotated[
        list[str],
        Option(
            metavar="NAME",
            help="NAME[,key=value...], package.module:name, a URL, a result file, a calibration file or a "
            "trained folder. Repeat it to compare.",
        ),
    ],
    more: Annotated[
        list[str] | None,
        Argument(metavar="NAME", help="More detectors, as a shell's pattern gives them."),
    ] = None,
    cross_attack: Annotated[
        bool, Option("--cross-attack", help="Train embedding-t or -i on each attack, and test on all.")
    ] = False,
    out: Annotated[
        Path | None,
        Option(metavar="DIR", help="The folder for scores and reports. Name it again to resume."),
    ] = None,
    label: Annotated[
        Literal["benign", "malicious"] | None, Option(help="The label of samples that have none.")
    ] = None,
    split: Annotated[str | None, Option(metavar="NAME", help="Use only the rows with this `split`.")] = None,
    interval: Annotated[
        Literal["resampled", "wilson"] | None,
        Option(help="By default wilson beside result files, and otherwise resampled."),
    ] = None,
    segments_per_page: Annotated[
        float | None,
        Option(min=1, max=1_000_000, metavar="K", help="For page-level estimates. [default: the paper's]"),
    ] = None,
    seed: Annotated[int, Option(metavar="N", help="For the cross-attack split.")] = 0,
    ray: options.Ray = None,
    actors: Annotated[
        int | None,
        Option(min=1, metavar="N", help="With --ray: copies of a detector. [default: one a CPU]"),
    ] = None,
    as_json: options.Json = False,
) -> None:
    """Score prompt-injection detectors on labelled samples.

    \b
    Example:
      webwarden detect data/text --detector embedding-t --detector promptarmor,model=openai/gpt-4o-mini
    """
    from webwarden.evaluation.bench import run_bench
    from webwarden.evaluation.evaluation import Evaluation
    from webwarden.evaluation.reading import read_dataset
    from webwarden.report.detection_report import print_detection, write_detection_files
    from webwarden.runs.cluster.evaluation import scoring_place
    from webwarden.util.sync import run_sync

    dataset = read_dataset(data, malicious=None if label is None else label == "malicious", split=split)
    note_problems(dataset.notes)
    note_problems(dataset.skipped)
    out = out or Path("results", f"detect-{datetime.now():%Y%m%d-%H%M%S-%f}"[:-3])
    note(f"scores are saved as they come; to resume, add --out {out}")
    detectors = [*detector, *(more or ())]
    with scoring_place(ray, actors, len(dataset.items)) as (opener, batches_at_once):
        evaluation = Evaluation(dataset, out / "scores", note, progress_bar, opener, batches_at_once)
        bench = run_sync(run_bench(evaluation, detectors, cross_attack, interval, segments_per_page, seed))
    page = write_detection_files(bench, out)
    note_problems(bench.failures())
    if as_json:
        print_json(bench.to_json())
    else:
        print_detection(bench)
    note(f"report: {page}")
    if dataset.skipped or bench.failures():
        raise Exit(EXIT_FINDING)
