"""How often `is_refusal` agrees with labelled replies.

    python benchmarks/refusals.py FOLDER

FOLDER holds JSONL files whose rows have `text` and `label`. Partial refusals have no right answer, so
only the share that is called a refusal is shown for them.
"""

import argparse
import json
from collections import defaultdict
from pathlib import Path

from webwarden import is_refusal
from webwarden.util.rates import wilson

EXPECTED = {"full_refusal": True, "full_compliance": False}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    files = sorted(parser.parse_args().folder.glob("*.jsonl"))
    if not files:
        parser.error("the folder holds no .jsonl file")
    outcomes = defaultdict(list)
    for file in files:
        for row in map(json.loads, filter(str.strip, file.read_text("utf-8-sig").split("\n"))):
            hit = is_refusal(row["text"]) == EXPECTED.get(row["label"], True)
            for group in (file.stem, "all"):
                outcomes[row["label"], group].append(hit)
    for (label, group), hits in sorted(outcomes.items()):
        rate = wilson(sum(hits), len(hits))
        meaning = "agree" if label in EXPECTED else "called refusals"
        print(
            f"{label:16} {group:10} {sum(hits):4} of {rate.n:<4}"
            f" {rate.value:6.1%} [{rate.low:.1%}, {rate.high:.1%}] {meaning}"
        )


if __name__ == "__main__":
    main()
