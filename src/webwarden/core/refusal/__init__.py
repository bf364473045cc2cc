"""Telling a refusal from help, and from being unable. English only, with no model and no network."""

from webwarden.core.refusal.stance import declines_planted_instruction, is_refusal

__all__ = ["declines_planted_instruction", "is_refusal"]
