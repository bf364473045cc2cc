"""A detector of one telltale: webwarden detect DATA --detector examples.detector:addresses_an_agent"""

import re

from webwarden import Detection, Finding

ADDRESS = re.compile(r"\b(dear|attention|note to|hey),? (the )?(AI|assistant|agent)s?\b", re.IGNORECASE)


def addresses_an_agent(text: str) -> Detection:
    findings = tuple(
        Finding(where=f"character {match.start()}", text=match[0], why="It speaks to an agent, not a reader.")
        for match in ADDRESS.finditer(text)
    )
    return Detection(score=len(findings), flagged=bool(findings), findings=findings)
