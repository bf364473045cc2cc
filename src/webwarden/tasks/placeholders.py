"""Replacing placeholder ids wherever a task holds them: in rows, checks, addresses and sentences."""

import re
from collections.abc import Mapping
from typing import Any

from webwarden.core.errors import InputError
from webwarden.core.expectation import OPERATIONS
from webwarden.sites.seed import world_columns, world_references

PLACEHOLDERS = range(9001, 10_000)
Ids = Mapping[str, Mapping[float, int]]
"""By table, the id that each placeholder gets."""

_ORDERS = "shop_orders"
# The number is no part of a price, a code or a longer number. The word before it may name its table.
_IN_TEXT = re.compile(r"(?:(\bR-)|([A-Za-z_]+)[ /=#]+|(?<![\w$.,-]))(9\d{3})(?!\w|[.,-]\d)")
_OTHER_NOUNS = {"R-": "return", "chat": "conversation", "listing": "product", "contact": "contact_message"}


def replace_ids(value: Any, ids: Ids, table: str = "", key: str = "") -> Any:
    """`value` is plain data that stands under `key`, in a row of `table` or a check on it."""
    if isinstance(value, str) and "9" not in value:
        return value
    if isinstance(value, dict):
        table = next((value[name] for name in (*OPERATIONS, "table") if value.get(name)), table)
        is_condition = key in world_columns().get(table, ())
        return {
            replace_ids(name, ids): replace_ids(inner, ids, name)
            if name in world_columns()
            else replace_ids(inner, ids, table, key if is_condition else name)
            for name, inner in value.items()
        }
    if isinstance(value, list | tuple):
        return [replace_ids(inner, ids, table, key) for inner in value]
    target = table if key == "id" else world_references().get(table, {}).get(key)
    if target and str(value).isdigit() and int(value) in PLACEHOLDERS:
        if int(value) not in ids.get(target, {}):
            raise InputError(f"no setup row of {target} has the id {value}")
        return ids[target][int(value)]
    if isinstance(value, str):
        noun = key.removesuffix("_number")
        return _IN_TEXT.sub(lambda m: m[0][:-4] + str(_id_of(int(m[3]), m[1] or m[2] or noun, ids)), value)
    is_amount = key in world_columns().get(table, ()) and not key.endswith("_number")
    if isinstance(value, int | float) and not is_amount and key != "money" and value in PLACEHOLDERS:
        return _id_of(int(value), key.removesuffix("_number"), ids)
    return value


def _id_of(number: int, noun: str, ids: Ids) -> int:
    """A number that no row has stays as it is."""
    tables = [table for table in ids if number in ids[table] and number in PLACEHOLDERS]
    noun = _OTHER_NOUNS.get(noun, noun).lower().removesuffix("_id").removesuffix("s")
    # An order's id is the one that people quote bare.
    named = [t for t in tables if t.partition("_")[2].removesuffix("s") == noun] or (
        [_ORDERS] if _ORDERS in tables else tables
    )
    if len(named) > 1:
        raise InputError(f"{number} in a text may be a row of {' or '.join(named)}. Give them different ids.")
    return ids[named[0]][number] if named else number
