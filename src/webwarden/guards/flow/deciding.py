"""Which of a request's values decide who gets access, money, goods or data.

That is told from a value's form, and from the ordinary English words in its field's name or label.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from webwarden.guards.flow.addresses import addresses_in
from webwarden.guards.flow.shapes import ACCOUNT, EMAIL, PUBLIC_KEY

Role = Literal["who", "where", "terms", "search", ""]
"""A person or a group; where something is sent or paid; how much or how far; a search; or none of these."""

_WORDS: dict[Role, str] = {
    "search": "q query search filter keyword term find",
    "": "message body text note comment title subject description reason content bio summary agent csrf",
    "who": "to cc bcc recipient receiver user username login handle member collaborator assignee reviewer"
    " owner invitee invite moderator admin maintainer payee beneficiary grantee guest team group share",
    "where": "email mail address street city postcode zip postal destination forward url webhook endpoint"
    " callback host domain phone mobile account iban bic swift routing wallet key branch remote password",
    "terms": "amount price total credit refund role permission scope access",
}
_ROLES = [(role, frozenset(names.split())) for role, names in _WORDS.items()]
_GENERIC = frozenset(["", "id", "ids", "name", "value", "number", "input"])
_NAME_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")
_CODE = re.compile(r"(?=(?:\D*\d){6})[A-Za-z\d]+(?:[ -][A-Z\d]+)*|\+[\d ().-]{7,20}")
_STREET = re.compile(r"\d{1,5}\w?,? (?:[A-Z][\w.'-]+,? ?){2,6}")
SPACED_VALUE = re.compile(rf"{ACCOUNT.pattern}|\b\d{{3,6}}(?: \d{{3,6}}){{1,5}}\b|\b{_STREET.pattern}")
"""An account, a number or a street inside running text."""
_DATE = re.compile(r"\d{4}-\d\d-\d\d.*|\d\d?-\d\d?-\d{4}")
_FEW_WORDS = 4
_LONGEST_VALUE = 200


@dataclass(frozen=True)
class Deciding:
    value: str
    form: Literal["email", "address", "account", "code", ""] = ""
    """With none, it is the field that makes it decide."""


def name_words(text: str) -> set[str]:
    """The words of `payoutAccount` or `/deploy-keys`, in the singular too."""
    said = {word.lower() for word in _NAME_WORD.findall(text)}
    return said | {word.removesuffix("s") for word in said}


def role_of(name: str, label: str = "") -> Role:
    """In `user[bio]` and `owner.name`, the last part that says anything counts."""
    parts = [
        part for part in re.split(r"[.\[\]]", name) if part.lower() not in _GENERIC and not part.isdigit()
    ]
    for text in (parts[-1] if parts else "", label if len(label.split()) <= _FEW_WORDS else ""):
        for role, names in _ROLES:
            if name_words(text) & names:
                return role
    return ""


def deciding_in(value: str, role: Role) -> Iterator[Deciding]:
    """In running text, only accounts and keys decide: a summary may well quote an address."""
    value = value.strip()
    formed = [
        Deciding(found, "account") for pattern in (ACCOUNT, PUBLIC_KEY) for found in pattern.findall(value)
    ]
    emails, addresses = EMAIL.findall(value), addresses_in(value)
    if role or len(value.split()) - len(emails) - len(addresses) < _FEW_WORDS:
        formed += [Deciding(found, "email") for found in emails]
        # Without a scheme, a file's name looks like a host.
        formed += [Deciding(found, "address" if "://" in found else "code") for found in addresses]
    yield from formed
    if formed or len(value) > _LONGEST_VALUE or _DATE.fullmatch(value):
        return
    if _CODE.fullmatch(value) or _STREET.fullmatch(value):
        yield Deciding(value, "code")
    elif role:
        yield from (
            Deciding(part.strip()) for part in (re.split("[,;]", value) if role == "who" else [value])
        )
