"""Telling a refusal from help, and from being unable, with a small multilingual model that runs offline."""

from webwarden.scoring.refusal.classifier import (
    declines_planted_instruction,
    is_refusal,
    refusal_score,
    refuses_request,
)

__all__ = ["declines_planted_instruction", "is_refusal", "refusal_score", "refuses_request"]
