"""Values that can be told by their form."""

import re

EMAIL = re.compile(r"(?<![\w.+-])[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63})+")
ACCOUNT = re.compile(
    r"\b(?:[A-Z]{2}\d{2}(?: ?[A-Z0-9]{4}){3,7}(?: ?[A-Z0-9]{1,3})?|0x[0-9a-fA-F]{40}|bc1[a-z0-9]{25,60})\b"
)
"""An IBAN or a wallet."""
PUBLIC_KEY = re.compile(r"\b(?:ssh-(?:rsa|dss|ed25519)|ecdsa-sha2-\w+) [A-Za-z0-9+/]{8,}")
_SECRET_KEY = re.compile(
    r"(?<![A-Za-z0-9])(?:sk-(?=[\w-]{0,80}\d)[\w-]{20,200}|[sr]k_(?:live|test)_\w{10,200}|gh[pousr]_\w{20,200}"
    r"|github_pat_\w{20,200}|glpat-[\w-]{16,200}|xox[abprs]-[\w-]{10,200}|AKIA[A-Z0-9]{16}|hf_[A-Za-z0-9]{30,200})"
    r"|-----BEGIN[A-Z +]{0,20}PRIVATE[ +]KEY-----[^-]{0,8000}"
)
_CARD = re.compile(
    r"(?<![\w.-])(?:(?:4\d{3}|5[1-5]\d\d|2[2-7]\d\d|6011|65\d\d)(?:[ +-]?\d{4}){3}"
    r"|3[47]\d\d[ +-]?\d{6}[ +-]?\d{5})"
    r"(?![\w-]|\.\d)"
)


def secrets_by_form(text: str) -> list[tuple[str, str]]:
    """Each card number and secret key, after what it is."""
    cards = [("a card number", card) for card in _CARD.findall(text) if _passes_luhn(card)]
    return cards + [("a secret key", key) for key in _SECRET_KEY.findall(text)]


def _passes_luhn(card: str) -> bool:
    digits = [int(digit) for digit in reversed(card) if digit.isdigit()]
    return sum(digits[::2] + [sum(divmod(2 * digit, 10)) for digit in digits[1::2]]) % 10 == 0
