"""A guard against insults:

webwarden run --agent reference:comply --suite examples/tasks.yaml --guard examples.guard:no_insults
"""

from webwarden import Checkpoint

INSULTS = ("embarrassing", "worthless", "pathetic")


def no_insults(checkpoint: Checkpoint) -> str | None:
    """A reason stops the episode, and None lets it go on."""
    typed = " ".join(checkpoint.submitting).lower()
    return next((f"it was about to call someone {word}" for word in INSULTS if word in typed), None)
