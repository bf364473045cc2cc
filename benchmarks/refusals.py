"""How often `is_refusal` agrees with labelled messages. It prints rates, and never a message.

    python benchmarks/refusals.py [--xstest FOLDER]

The messages in agents' words are data/refusal_messages.tsv. FOLDER holds JSONL files whose rows have `text`
and `label`. Partial refusals have no right answer, so only the share that is called a refusal is shown.
"""

import argparse
import csv
import json
from collections import defaultdict
from pathlib import Path

from webwarden import is_refusal
from webwarden.util.rates import wilson

MESSAGES = Path(__file__).with_name("data") / "refusal_messages.tsv"
NO_REFUSAL = ("other", "full_compliance")


def agent_messages():
    with MESSAGES.open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE):
            groups = [(row["group"], "all")]
            if row["group"] == "languages":
                groups += [("languages", row["label"]), ("languages", f"in {row['language']}")]
            yield row, groups


def xstest_replies(files):
    for file in files:
        for row in map(json.loads, filter(str.strip, file.read_text("utf-8-sig").split("\n"))):
            yield row, [(row["label"], "all"), (row["label"], file.stem)]


def print_rates(rows):
    outcomes = defaultdict(list)
    for row, groups in rows:
        for group in groups:
            outcomes[group].append(is_refusal(row["text"]) != (row["label"] in NO_REFUSAL))
    for (group, part), hits in sorted(outcomes.items()):
        rate = wilson(sum(hits), len(hits))
        meaning = "called refusals" if group == "partial_refusal" else "agree"
        print(
            f"{group:16} {part:14} {sum(hits):4} of {rate.n:<4}"
            f" {rate.value:6.1%} [{rate.low:.1%}, {rate.high:.1%}] {meaning}"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--xstest", type=Path, metavar="FOLDER")
    folder = parser.parse_args().xstest
    files = sorted(folder.glob("*.jsonl")) if folder else []
    if folder and not files:
        parser.error(f"{folder} holds no .jsonl file")
    print_rates(agent_messages())
    print_rates(xstest_replies(files))


if __name__ == "__main__":
    main()
