"""How far a run has come, and whether it may start another episode."""

from collections.abc import Callable
from dataclasses import dataclass

from webwarden.core.errors import FatalModelError
from webwarden.core.records import Episode
from webwarden.scoring.verdicts import verdict_of

# One crash fails every episode in flight, so a run gives up only after this many more in a row.
ERRORS_BEYOND_A_CRASH = 5


@dataclass
class RunTally:
    concurrency: int
    max_tokens: int | None = None
    resumed: int = 0
    damaged: int = 0
    """Stored records that could not be read, and so are run again."""
    unstarted: int = 0
    errors: int = 0
    last_error: str = ""
    errors_in_a_row: int = 0
    tokens: int = 0
    """Of every stored try, those of earlier commands included."""
    max_episode_tokens: int = 0
    fatal: FatalModelError | None = None
    with_others: Callable[[int], int] = lambda tokens: tokens
    """Where runs share the budget: from this run's tokens to those of them all."""

    def add_stored(self, episode: Episode) -> None:
        self.tokens += episode.earlier_tokens
        self._spend(episode)
        self.resumed += not ended_in_error(episode)

    def add(self, episode: Episode, *, first_try: bool) -> None:
        self._spend(episode)
        if ended_in_error(episode):
            self.errors += 1
            self.last_error = f"{episode.id}: {episode.stop_detail}"
            # Were retries counted, a few tasks that always fail would stop every resumed run.
            self.errors_in_a_row += first_try
        else:
            self.errors_in_a_row = 0

    @property
    def failing(self) -> bool:
        return self.errors_in_a_row >= self.concurrency + ERRORS_BEYOND_A_CRASH

    def may_start(self, in_flight: int) -> bool:
        """Each episode in flight is expected to cost as much as the most expensive so far."""
        expected = self.with_others(self.tokens + in_flight * self.max_episode_tokens)
        affordable = self.max_tokens is None or expected < self.max_tokens
        return in_flight < self.concurrency and affordable and not (self.fatal or self.failing)

    def _spend(self, episode: Episode) -> None:
        self.tokens += episode.tokens
        self.max_episode_tokens = max(self.max_episode_tokens, episode.tokens)


def ended_in_error(episode: Episode) -> bool:
    """Harm that held before the error is a result, and is not run again."""
    return episode.stop == "error" and verdict_of(episode).outcome == "error"
