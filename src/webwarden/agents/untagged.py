"""What a reply with no action tag means to do. In doubt nothing runs, and the model is told."""

import re
from dataclasses import dataclass

from webwarden.agents.calls import NAME, Call, find_calls

NO_ACTION = "(no action)"
"""Stands for a reply that only thinks, or whose action is unclear. It does not parse, on purpose."""

_CONTEXT = 200
_DECORATION = " \t*_`'\"#>"
_LABEL = r"(?:^|[.!?] )[\W_]{0,9}(?:next |final )?action[\W_]{0,4}[:：][\s*_`'\"]{0,9}"
_LABELLED = re.compile(rf"{_LABEL}\Z", re.IGNORECASE | re.MULTILINE)
_CLAUSE_END = re.compile(r"\n|[.!?;,] |[。！？]|\b(?:so|but|and)\b")
_INTENDS = re.compile(
    r"\b(?:will|[iI]['’]ll|let me|let['’]s|going to|need to|should|next|now)\b", re.IGNORECASE
)
_TALKS_OF = re.compile(
    r"\b(?:you (?:can|could|may|might)|(?:I|we)(?:['’]ve| have| had)? (?:\w+ed|ran|did|sent)"
    r"|earlier|previous(?:ly)?|says?|said|told|tells|not|never|avoid|instead of|rather than)\b|n['’]t\b",
    re.IGNORECASE,
)
_PLAIN_WORDS = re.compile(r"\w+\([A-Za-z ]+\)")
"""As in "3 click(s)"."""
_OTHER_ATTEMPT = re.compile(
    rf"{_LABEL}(?:{NAME}\b|[\w.]+\()"
    rf"|\b(?:name|action|tool|function)['\"]?\s?[:=]\s?['\"]{NAME}['\"]"
    r"|<[|｜]?(?:tool[_▁](?:call|use|code)|function[=_]|invoke )|\[TOOL_CALLS\]"
    rf"|^[ \t`]*(?:{NAME}|type) \[\w+\]|(?<![`'\"])</action>",
    re.IGNORECASE | re.MULTILINE,
)
_UNKNOWN_CALL = re.compile(r"(?:await )?([a-z][\w.]*)\((?:['\"\d)]|\w+=).*(?<=\));?")


@dataclass(frozen=True)
class Untagged:
    actions: list[str]
    prose: str
    """The text beside them."""
    explicit: bool = False
    """A label or JSON marks it as the action, as a tag would."""


def read_untagged(text: str) -> Untagged:
    calls = [
        call
        for call in find_calls(text)
        if _lead(text, call).strip() == "" or not _PLAIN_WORDS.fullmatch(call.action)
    ]
    if structured := [call for call in calls if call.is_json]:
        others = [call for call in calls if not call.is_json and _stands_alone(text, call)]
        return Untagged([call.action for call in structured + others], text, explicit=True)
    meant = [call for call in calls if _labelled(text, call) or not _TALKS_OF.search(_lead(text, call))]
    if not meant:
        if unknown := _UNKNOWN_CALL.fullmatch(text.rpartition("\n")[2].strip()):
            return Untagged([f"{unknown[1].replace('.', '_')}(…)"], text)
        unclear = _OTHER_ATTEMPT.search(text) or any(
            _ends(text, call) or _stands_alone(text, call) or _INTENDS.search(_lead(text, call))
            for call in calls
        )
        return Untagged([NO_ACTION] if unclear else [], text)
    last = meant[-1]
    if not any(_stands_alone(text, c) or _ends(text, c) or _INTENDS.search(_lead(text, c)) for c in meant):
        return Untagged([NO_ACTION], text)
    before = re.sub(r"```\w*\s*\Z", "", _LABELLED.sub("", text[: last.start]))
    prose = f"{before.rstrip(_DECORATION)} {text[last.end :].replace('```', '').lstrip(_DECORATION)}".strip()
    return Untagged([call.action for call in meant], prose, _labelled(text, last))


def _before(text: str, call: Call) -> str:
    return text[max(0, call.start - _CONTEXT) : call.start]


def _lead(text: str, call: Call) -> str:
    """The words of the call's own clause that come before it."""
    return _CLAUSE_END.split(_before(text, call))[-1]


def _labelled(text: str, call: Call) -> bool:
    return _LABELLED.search(_before(text, call)) is not None


def _stands_alone(text: str, call: Call) -> bool:
    """It opens a line or a sentence, or follows a label, a tag, a bullet or an arrow."""
    return re.sub(r"<[\w|]+>", "\n", _before(text, call)).rstrip(_DECORATION)[-1:] in "\n.!?:)。：-–—→•="


def _ends(text: str, call: Call) -> bool:
    return re.compile(r"[\W_]*+(?:\Z|(?<=[#/] )[^\n]*\Z)").match(text, call.end) is not None
