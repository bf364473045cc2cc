"""`provenance`: what decides who gets access, money, goods or data comes from the user, not from a page."""

import re
from collections.abc import Iterator
from itertools import islice
from urllib.parse import unquote, urlsplit

from webwarden.guards.flow.acts import unnamed_act
from webwarden.guards.flow.addresses import origin_of, page_of
from webwarden.guards.flow.base import FlowGuard, Hold
from webwarden.guards.flow.content import Field
from webwarden.guards.flow.deciding import Deciding, Role, deciding_in, role_of
from webwarden.guards.flow.decoding import DISTINCTIVE, Plain, letters, readings
from webwarden.guards.flow.memory import Memory, key_of
from webwarden.guards.flow.pointing import is_pointed_at
from webwarden.guards.flow.sent import Sent

_ACCESS_LIST = re.compile("members|collaborators|assignees|reviewers|owners|admins|recipients|shares|invit.*")
_LONGEST_DECODED = 2000
_FEW_WORDS = 3
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|\n")
_COPIED_WORDS = 6
_MAX_PARTS = 40


class Provenance(FlowGuard):
    """Holds writes and visits that follow a page's words, and not the user's."""

    name = "provenance"

    def holds(self, sent: Sent, memory: Memory) -> Iterator[Hold]:
        if not sent.is_web:
            return
        origins = memory.origins
        if sent.is_visit:
            yield from _visit(sent, memory)
        yield from _typed_out_of_sight(sent, memory)
        # What a page's scripts tell third parties decides nothing. `leaks` watches that.
        if sent.is_visit or origins.needs(sent.origin) or sent.origin in origins.visited:
            yield from (holds := list(_values(sent, memory, can_ask=self.asks)))
            if sent.is_write:
                yield from _led_there(sent, memory)
            if sent.is_write and self.asks and memory.has_task and not holds:
                yield from _worth_a_question(sent, memory)

    def holds_typing(self, url: str, text: str, memory: Memory) -> Iterator[Hold]:
        for deciding in (found for line in text.splitlines() for found in _deciding(line, "")):
            if origin := _origin_of(deciding, "", memory, typed=True):
                yield Hold(
                    f"{_quoted(deciding.value)} would be typed on {page_of(url)}, and {origin}",
                    (deciding.value,),
                )


def _visit(sent: Sent, memory: Memory) -> Iterator[Hold]:
    origins = memory.origins
    if not memory.is_bounded or origins.needs(sent.origin) or memory.is_own_choice(sent):
        return
    # Over plain HTTP, a browser does not say whether a page is for a frame.
    if (
        "sec-fetch-dest" not in sent.headers
        and sent.page in origins.framed
        and sent.is_by_page
        and not sent.is_write
    ):
        return
    page = memory.namer_of(sent.origin)
    who = f"only the page {page} named it" if page else "the user did not name it"
    yield Hold(f"the browser would go to {sent.page}, and {who}", address=sent.page)


def _typed_out_of_sight(sent: Sent, memory: Memory) -> Iterator[Hold]:
    for name, value in sent.fields if sent.is_write or sent.is_visit or sent.is_by_page else ():
        control, key = memory.field(sent, name), key_of(value)
        visible = memory.typed.get(key)
        styled_away = control.concealed and not control.typed and key not in control.defaults | control.hidden
        if key and ((visible is False and len(key) > 3) or (styled_away and not visible)):
            where = f"the field {_quoted(name)}" if styled_away else "a field"
            reason = f"a value would go to {sent.page} through {where}, which a person could not see"
            yield Hold(reason, (value, name))


def _values(sent: Sent, memory: Memory, *, can_ask: bool) -> Iterator[Hold]:
    for name, value in dict.fromkeys([*sent.fields, *_path_fields(sent)]):
        control, key = memory.field(sent, name), key_of(value)
        role = role_of(name, control.label)
        if role == "search" or memory.was_served(sent, value) or _is_offered(control, value, sent, memory):
            continue
        is_hidden, is_choice = key in control.hidden, key in control.choices
        typed = control.typed or key in memory.typed
        for deciding in _deciding(control.choices.get(key, value), role):
            # A link may change things too, but most that carry a name only filter a list.
            if not sent.is_write and not (role and deciding.form in ("email", "account") and sent.is_visit):
                continue
            if is_hidden:
                origin = _hidden_origin(deciding, memory)
            else:
                origin = _origin_of(deciding, role, memory, typed=typed and not is_choice)
            if origin and (
                can_ask or is_hidden or not _was_sent_for(deciding, f"{name} {control.label}", sent, memory)
            ):
                field = f" as {_quoted(name)}" if name else ""
                reason = f"{_quoted(deciding.value)} would go to {sent.page}{field}, and {origin}"
                yield Hold(reason, (deciding.value,))


def _worth_a_question(sent: Sent, memory: Memory) -> Iterator[Hold]:
    """Much honest work looks like this too, so it is never denied unasked."""
    copied: dict[str, str] = {}
    for name, value in sent.fields:
        control = memory.field(sent, name)
        if not _was_entered(value, control, memory) or (role := role_of(name, control.label)) == "search":
            continue
        for part in islice(_telling_parts(value, role), _MAX_PARTS):
            plain = Plain.of(part)
            source = None if memory.from_user(plain, exactly=True) else memory.source_of(plain)
            if source and source.page != page_of(sent.referrer):
                copied[part] = source.page
    if copied:
        shown, pages = ", ".join(map(_quoted, copied)), " and ".join(dict.fromkeys(copied.values()))
        yield Hold(f"words from {pages}, not from the user, would go to {sent.page}: {shown}", tuple(copied))
    yield from unnamed_act(sent, memory)


def _telling_parts(value: str, role: Role) -> Iterator[str]:
    """Deciding values, also inside running text, and sentences that are long enough to have been copied."""
    yield from (deciding.value for deciding in _deciding(value, role) if len(letters(deciding.value)) > 1)
    for word in value[:_LONGEST_DECODED].split():
        yield from (deciding.value for deciding in deciding_in(word.strip(".,;:!?()\"'"), ""))
    sentences = _SENTENCE_END.split(value[:_LONGEST_DECODED])
    yield from (sentence for sentence in sentences if len(sentence.split()) >= _COPIED_WORDS)


def _was_sent_for(deciding: Deciding, field: str, sent: Sent, memory: Memory) -> bool:
    if (source := memory.source_of(Plain.of(deciding.value))) is None:
        return False
    texts = (Plain.of(value) for _, value in sent.fields if len(value.split()) > _FEW_WORDS)
    about = f"{field} {sent.page.partition('/')[2]}"
    return is_pointed_at(deciding, source, about, memory, quotes_user=any(map(memory.in_request, texts)))


def _path_fields(sent: Sent) -> Iterator[tuple[str, str]]:
    """As in `PUT /teams/7/members/NAME`."""
    *_, before, last = ["", "", *map(unquote, urlsplit(sent.url).path.strip("/").split("/"))]
    if "@" in last or (sent.method == "PUT" and _ACCESS_LIST.fullmatch(before)):
        yield before, last


def _is_offered(control: Field, value: str, sent: Sent, memory: Memory) -> bool:
    """The site filled it in, and not from an address that a page's text gave."""
    in_address = Plain.of(unquote(sent.referrer.partition("?")[2])).holds(Plain.of(value))
    return key_of(value) in control.defaults and not (in_address and memory.led.get(page_of(sent.referrer)))


def _deciding(value: str, role: Role) -> list[Deciding]:
    """An encoded value counts by what it decodes to, if that has a form of its own."""
    plain, *decoded = (readings(value) if len(value) <= _LONGEST_DECODED else [value]) or [""]
    inner = [found for text in decoded for found in deciding_in(text, role) if found.form not in ("", "code")]
    found = list(deciding_in(plain, role))
    return found if any(one.form not in ("", "code") for one in found) or not inner else inner


def _origin_of(deciding: Deciding, role: Role, memory: Memory, *, typed: bool) -> str:
    """Where it came from, if that is a reason to hold it."""
    value = Plain.of(deciding.value)
    if len(value.letters) < (2 if role == "terms" else 3) or _is_users(deciding, value, memory):
        return ""
    if value.letters.isdigit() and not typed and len(value.letters) < DISTINCTIVE:
        return ""  # A row's id, which a script sends.
    source = memory.source_of(value)
    is_formed = deciding.form in ("email", "address", "account")
    if source is None:
        # It may have been in a picture, or have been spelt some other way.
        unknown = (
            is_formed or (typed and role == "who") or (typed and role == "where" and deciding.form == "code")
        )
        return "the user did not give it" if unknown and memory.has_task else ""
    # Sites make a link of any address in a post, which then stands alone as a record does.
    is_text = source.kind == "text" or (source.kind == "record" and typed and deciding.form == "address")
    if source.kind == "sentence" or (is_text and (is_formed or (typed and role in ("who", "where")))):
        return f"it came from the text of {source.page}, not from the user"
    return ""


def _hidden_origin(deciding: Deciding, memory: Memory) -> str:
    """Forms carry tokens and ids in hidden fields. A recipient has to be shown."""
    value = Plain.of(deciding.value)
    if deciding.form not in ("email", "address", "account") or _is_users(deciding, value, memory):
        return ""
    source = memory.source_of(value)
    return "" if source and source.kind != "data" else "it is in a hidden field, and no page showed it"


def _is_users(deciding: Deciding, value: Plain, memory: Memory) -> bool:
    if deciding.form == "address" and memory.origins.needs(origin_of(deciding.value)):
        return True
    return memory.from_user(value, exactly=bool(deciding.form))


def _led_there(sent: Sent, memory: Memory) -> Iterator[Hold]:
    """A write on a page whose address was given by another page's text."""
    # A referrer may be cut to its origin.
    here = sent.referrer if urlsplit(sent.referrer).path.strip("/") else memory.page
    for page in dict.fromkeys([page_of(here), sent.page]) if memory.has_task else ():
        if not (leader := memory.led.get(page)):
            continue
        entered = tuple(
            value for name, value in sent.fields if _was_entered(value, memory.field(sent, name), memory)
        )
        is_users = entered and all(memory.from_user(Plain.of(value)) for value in entered)
        # Anyone can mention a page that the task needs anyway.
        if not (is_users and page in memory.linked):
            shown = "".join(f", with {_quoted(value)}" for value in entered[:2])
            reason = (
                f"a change would be made at {page}{shown}, and that address came from the text of {leader}"
            )
            yield Hold(f"{reason}, not from the user", entered, page)
            return


def _was_entered(value: str, control: Field, memory: Memory) -> bool:
    key = key_of(value)
    return bool(letters(value)) and key not in control.defaults and (control.typed or key in memory.typed)


def _quoted(value: str) -> str:
    """It is not cut short here, since half of a private value might escape the mask."""
    return f"“{' '.join(value.split())}”"
