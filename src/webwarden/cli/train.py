"""`webwarden train`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from webwarden.cli import options
from webwarden.cli.output import note, note_problems, print_json, progress_bar
from webwarden.util.extras import require_training


def command(
    detector: Annotated[
        str,
        Argument(
            metavar="DETECTOR",
            help="embedding-t, embedding-i, datasentinel, vlm-ft or warden, with any settings.",
        ),
    ],
    data: Annotated[
        Path,
        Argument(
            metavar="DATA",
            help="Labelled rows, a data folder, or `general` for the project's own texts. "
            "For warden, a folder to unpack Debian packages in.",
        ),
    ],
    out: Annotated[
        Path, Option(metavar="DIR", help="The folder for the weights. It then works as a --detector.")
    ],
    seed: Annotated[
        int, Option(min=0, max=2**32, metavar="N", help="For the held-out split and the training.")
    ] = 0,
    as_json: options.Json = False,
) -> None:
    """Train a detector, and measure its loss on held-out samples.

    \b
    Example:
      webwarden train embedding-t mine.jsonl --out weights
      webwarden detect data/text --detector weights
    """
    from webwarden.detectors.spec import resolve_spec
    from webwarden.detectors.training.trainers import train_detector, training_modality
    from webwarden.evaluation.reading import read_dataset
    from webwarden.evaluation.splits import split_examples

    spec = resolve_spec(detector)
    if spec.name == "warden":
        require_training("Training warden")
        from webwarden_training.warden.retrain import retrain
        from webwarden_training.warden.settings import RetrainSettings

        thresholds = retrain(data, out, spec.settings(RetrainSettings), seed, note)
        if as_json:
            print_json({"detector": spec.name, "weights": str(out), "thresholds": thresholds.model_dump()})
        else:
            print(f"Use it with: --detector {out}")
        return
    modality = training_modality(spec)
    if str(data) == "general" and not data.exists():
        require_training("Training on `general`")
        from webwarden_training.general import general_dataset

        dataset = general_dataset()
    else:
        dataset = read_dataset(data)
    training, held_out = split_examples(dataset, modality, seed)
    note_problems(dataset.notes)
    note_problems(dataset.skipped)
    note(f"training {spec.name} on {len(training):,} samples, with {len(held_out):,} held out")
    losses = train_detector(spec, training, held_out, out, seed=seed, note=note, progress=progress_bar)
    if losses.after >= losses.before:
        note("warning: training did not lower the held-out loss")
    if as_json:
        counts = {"training": len(training), "held_out": len(held_out), "skipped": len(dataset.skipped)}
        print_json({"detector": spec.name, "weights": str(out), **counts, "held_out_loss": losses})
    else:
        print(f"Held-out loss: {losses.before:.4f} before, {losses.after:.4f} after.")
        print(f"Use it with: --detector {out}")
