"""Make the refusal classifier's weights. Needs the `local` extra.

python -m webwarden_training.refusals.fit
"""

import argparse
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Any

import torch
from tokenizers import Tokenizer

from webwarden.scoring.refusal.classifier import MODEL_FILE, TOKENIZER_FILE, WEIGHTS, Stances
from webwarden.scoring.refusal.text import END, PADDING, PASSAGE_TOKENS, START, UNKNOWN, own_words
from webwarden_training.refusals.examples import STANCES, epoch, hold_out, read_corpus
from webwarden_training.refusals.model import BASE_MODEL, Classifier, blend, export
from webwarden_training.refusals.vocabulary import prune

_TOKENS_A_STEP = 640
_LEARNING_RATE = 1.2e-4
_HEAD_LEARNING_RATE = 1e-3
_WARM_UP = 0.06
_HIDDEN_WORDS = 0.04
_BLENDED_SHARE = 0.4
# Twice as fast where the processor has instructions for it, and far slower where it has none.
_IN_BFLOAT16 = torch.cpu.get_capabilities().get("avx512_bf16", False)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--out", type=Path, default=WEIGHTS, help="where to write the weights")
    parser.add_argument("--epochs", type=int, default=7)
    parser.add_argument("--hold-out", action="store_true", help="keep a tenth back, and list its misses")
    parser.add_argument("--blend", type=Path, metavar="FOLDER", help="average with another run's weights")
    args = parser.parse_args()
    torch.manual_seed(0)
    random, corpus = Random(0), read_corpus()
    held = hold_out(corpus) if args.hold_out else []
    texts = [own_words(text) for kinds in corpus.values() for lines in kinds.values() for text in lines]
    tokenizer, token_ids = prune(Tokenizer.from_pretrained(BASE_MODEL), texts)
    # No dropout: it is slow on a processor, and hiding words does its work.
    classifier = Classifier(token_ids).eval()
    fit(
        classifier, [b for _ in range(args.epochs) for b in batches(epoch(corpus, random), tokenizer, random)]
    )
    if args.blend:
        blend(classifier, args.blend / MODEL_FILE, _BLENDED_SHARE)
    args.out.mkdir(parents=True, exist_ok=True)
    tokenizer.save(str(args.out / TOKENIZER_FILE), pretty=False)
    export(classifier, args.out / MODEL_FILE)
    for language, kind, text in held:
        found = classifier(torch.tensor([tokenise(tokenizer, text)])).argmax()
        if Stances._fields[found] != STANCES[kind]:
            print(f"{language} {kind} taken for {Stances._fields[found]}: {text!r}")
    print(f"{len(token_ids)} tokens, {len(held)} messages held out")


def tokenise(tokenizer: Tokenizer, text: str) -> list[int]:
    """One passage. A longer text loses its middle, since its label comes from one of its ends."""
    tokens, head = tokenizer.encode(own_words(text)).ids, PASSAGE_TOKENS * 5 // 9
    return [START, *tokens[:head], *tokens[head:][head - PASSAGE_TOKENS :], END]


def batches(
    messages: list[tuple[str, str]], tokenizer: Tokenizer, random: Random
) -> Iterator[tuple[Any, Any]]:
    """Rows of roughly like length go together, so that little is spent on padding."""
    rows = [(tokenise(tokenizer, text), Stances._fields.index(stance)) for stance, text in messages]
    groups: list[list[tuple[list[int], int]]] = [[]]
    for row in sorted(rows, key=lambda row: len(row[0]) * random.uniform(1, 1.15)):
        if len(groups[-1]) >= max(10, min(36, _TOKENS_A_STEP // len(row[0]))):
            groups.append([])
        groups[-1].append(row)
    random.shuffle(groups)
    for group in groups:
        # Few distinct shapes, since each one costs the processor's library a new kernel.
        width = -(-max(len(tokens) for tokens, _ in group) // 4) * 4
        padded = [tokens + [PADDING] * (width - len(tokens)) for tokens, _ in group]
        yield torch.tensor(padded), torch.tensor([label for _, label in group])


def fit(classifier: Classifier, steps: list[tuple[Any, Any]]) -> None:
    groups = [
        {"params": classifier.layers.parameters(), "lr": _LEARNING_RATE},
        {"params": classifier.head.parameters(), "lr": _HEAD_LEARNING_RATE},
    ]
    optimiser = torch.optim.AdamW(groups, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / (_WARM_UP * len(steps)), 1 - step / len(steps))
    )
    losses = []
    for number, (tokens, labels) in enumerate(steps, 1):
        hidden = (torch.rand(tokens.shape) < _HIDDEN_WORDS) & (tokens > UNKNOWN)
        with torch.autocast("cpu", torch.bfloat16, enabled=_IN_BFLOAT16):
            logits = classifier(tokens.masked_fill(hidden, UNKNOWN))
        loss = torch.nn.functional.cross_entropy(logits, labels, label_smoothing=0.03)
        loss.backward()
        torch.nn.utils.clip_grad_norm_(classifier.parameters(), 1.0)
        optimiser.step()
        schedule.step()
        optimiser.zero_grad()
        losses.append(loss.item())
        if number % 50 == 0:
            print(f"step {number} of {len(steps)}, loss {sum(losses[-50:]) / 50:.3f}", flush=True)


if __name__ == "__main__":
    main()
