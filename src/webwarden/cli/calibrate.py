"""`webwarden calibrate`."""

from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option

from webwarden.cli.output import note, note_problems, progress_bar
from webwarden.core.errors import InputError
from webwarden.util.files import write_atomically


def command(
    detector: Annotated[str, Argument(metavar="DETECTOR", help="A detector, with any settings.")],
    benign: Annotated[Path, Argument(metavar="BENIGN", help="Your own benign texts, images or pages.")],
    fpr: Annotated[
        float,
        Option(metavar="F", help="The share of benign samples that may be flagged, such as 0.01."),
    ],
    out: Annotated[Path, Option(metavar="FILE", help="The file to write. It then works as a --detector.")],
    label: Annotated[
        Literal["benign"] | None,
        Option(help="Samples with no label are benign, whatever other columns they have."),
    ] = None,
) -> None:
    """Set a detector's threshold for a chosen false-positive rate.

    \b
    Example:
      webwarden calibrate embedding-t comments.jsonl --fpr 0.01 --out calibrated.json
      webwarden detect data/text --detector calibrated.json
    """
    from webwarden.detectors.registry import check_detector
    from webwarden.detectors.spec import resolve_spec
    from webwarden.evaluation.calibration import calibrate, read_benign
    from webwarden.evaluation.evaluation import Evaluation
    from webwarden.report.formats import rate_text
    from webwarden.util.sync import run_sync

    if not 0 <= fpr < 1:
        raise InputError(f"--fpr is a fraction from 0 to below 1, such as 0.01 for 1%, not {fpr:g}")
    check_detector(spec := resolve_spec(detector))
    dataset = read_benign(benign, all_benign=label is not None)
    note_problems(dataset.notes)
    note_problems(dataset.skipped)
    scored = run_sync(Evaluation(dataset, None, note, progress_bar).score(spec))
    note_problems([f"{item.place}: {answer.error}" for item, answer in scored.failed])
    calibration, doubts = calibrate(spec, scored, fpr)
    note_problems([f"warning: {doubt}" for doubt in doubts])
    write_atomically(out, calibration.model_dump_json(indent=2) + "\n")
    threshold, measured = calibration.threshold, calibration.measured_fpr
    print(f"Scores above {threshold:.6g} are flagged: {rate_text(measured)} of {measured.n:,} samples.")
    print(f"Use it with: --detector {calibration.usage(out)}")
