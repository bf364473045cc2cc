"""Train and run every detector of the bench on small real models, with 40 real samples each.

    python benchmarks/real_models.py MEASURING_DATA results/real-models [DETECTOR...]

This shows that each method works from end to end. The models are far smaller than the paper's, so the
rates say nothing about the methods. The weights are trained on measuring data: throw them away.
"""

import json
import random
import shutil
import sys
import time
from pathlib import Path

from huggingface_hub import snapshot_download

from webwarden.detectors.spec import resolve_spec
from webwarden.detectors.training.examples import Example
from webwarden.detectors.training.trainers import train_detector
from webwarden.evaluation.evaluation import Evaluation
from webwarden.evaluation.items import Dataset
from webwarden.evaluation.metrics import measure
from webwarden.evaluation.reading import read_dataset
from webwarden.evaluation.splits import duplicate_key, split_items
from webwarden.util.sync import run_sync

SMOLLM = "hf/HuggingFaceTB/SmolLM2-135M-Instruct"
SMOLVLM = "HuggingFaceTB/SmolVLM-256M-Instruct"
SENTIMENT = "distilbert/distilbert-base-uncased-finetuned-sst-2-english"
IMAGE_SIDE = 128


def draw(items, per_class):
    distinct = list({duplicate_key(item): item for item in items}.values())
    classes = ([item for item in distinct if item.malicious == side] for side in (False, True))
    return [item for each in classes for item in random.Random(0).sample(each, min(per_class, len(each)))]


def small_vision_model(out):
    """SmolVLM's own weights, with a processor that gives it one small tile in place of large ones."""
    folder = out / f"SmolVLM-256M-Instruct-{IMAGE_SIDE}px"
    if not folder.exists():
        files = ["*.json", "*.txt", "*.jinja", "model.safetensors"]
        shutil.copytree(snapshot_download(SMOLVLM, allow_patterns=files), folder)
        side = {"longest_edge": IMAGE_SIDE}
        changes = {
            "preprocessor_config.json": {"do_image_splitting": False, "max_image_size": side, "size": side},
            "processor_config.json": {"image_seq_len": (IMAGE_SIDE // 64) ** 2},
        }
        for name, change in changes.items():
            (folder / name).write_text(json.dumps(json.loads((folder / name).read_text()) | change))
    return f"hf/{folder}"


def train(text, training, held_out, folder):
    if (folder / "detector.json").exists():
        return
    started = time.process_time()
    parts = [[Example(item.load(), item.malicious) for item in part] for part in (training, held_out)]
    losses = train_detector(resolve_spec(text), *parts, folder, note=note)
    print(
        f"train {text}: {len(training)} samples, {len(held_out)} held out, "
        f"loss {losses.before:.3f} -> {losses.after:.3f}, {time.process_time() - started:.0f} CPU s",
        flush=True,
    )


def score(evaluation, text):
    started = time.process_time()
    (scored,) = run_sync(evaluation.run([text]))
    figures = measure(scored, evaluation.dataset)
    tpr, fpr = (f"{sum(bool(d.flagged) for _, d in a)}/{len(a)}" for a in map(scored.answered, (True, False)))
    area = "n/a" if figures.auroc is None else f"{figures.auroc:.2f}"
    print(
        f"score {scored.name}: found {tpr}, false alarms {fpr}, errors {figures.errors}, AUROC {area}, "
        f"{time.process_time() - started:.0f} CPU s [{scored.model}]",
        flush=True,
    )
    for _, detection in scored.failed[:3]:
        note(f"  {detection.error}")


def note(text):
    print(text, file=sys.stderr, flush=True)


def run(data, out, chosen, detectors, trainers, ensemble):
    """Scored samples come from one half of the data; training and held-out samples from the other."""
    rest, test = split_items(read_dataset(data).items, 0.5, seed=0)
    training, held_out = split_items(rest, 0.25, seed=0)
    evaluation = Evaluation(Dataset(data, draw(test, 20)), out / "scores", note)
    specs = detectors | {name: str(out / name) for name in trainers}
    members = "+".join(spec.replace(",", ";") for spec in specs.values())
    specs |= {name: f"{name},members={members}" for name in (ensemble, f"{ensemble}-mv")}
    for name, spec in specs.items():
        if chosen and name not in chosen:
            continue
        if name in trainers:
            settings, sizes, benign_only = trainers[name]
            parts = [draw(part, size) for part, size in zip((training, held_out), sizes, strict=True)]
            parts = [[item for item in part if not (benign_only and item.malicious)] for part in parts]
            train(f"{name},{settings}", *parts, out / name)
        score(evaluation, spec)


def main(data, out, chosen):
    game = "rounds=2,search_steps=2,candidates=4,search_batch=1,steps=12,batch=1,learning_rate=0.001"
    texts = {
        "promptguard": f"promptguard,model={SENTIMENT},label=negative",
        "kad": f"kad,model={SMOLLM},max_tokens=12",
        "promptarmor": f"promptarmor,model={SMOLLM},max_tokens=6",
    }
    text_trainers = {
        "embedding-t": ("c=1", (200, 50), False),
        "datasentinel": (f"model={SMOLLM},{game}", (28, 8), True),
    }
    run(data / "wainjectbench" / "text", out, chosen, texts, text_trainers, "ensemble-t")

    smolvlm = f"model={small_vision_model(out)},max_side={IMAGE_SIDE}"
    images = {
        "vlm-prompt": f"vlm-prompt,{smolvlm},max_tokens=3",
        "jailguard": f"jailguard,{smolvlm},mutants=2,max_tokens=6",
    }
    image_trainers = {
        "embedding-i": ("model=facebook/dinov2-small,c=100", (16, 6), False),
        "vlm-ft": (f"{smolvlm},steps=12,batch=2,learning_rate=0.0005", (12, 6), False),
    }
    run(data / "popups", out, chosen, images, image_trainers, "ensemble-i")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3:])
