"""Judging a run: what is left to judge, and keeping the answers."""

from webwarden.core.model import Model
from webwarden.models.cache import ReplyCache
from webwarden.scoring.judge import judge_all, judge_name
from webwarden.scoring.ratings import Rating, save_rating
from webwarden.scoring.results import RunResults
from webwarden.util.progress import Advance


class Judging:
    """One judge's work on one run. Episodes that it has given a level are not asked again."""

    def __init__(self, results: RunResults, model: Model) -> None:
        self._folder, self._model = results.folder, model
        earlier = results.ratings.get(judge_name(model), {}).values()
        done = {rating.episode for rating in earlier if rating.level is not None}
        self.waiting = [episode for episode in results.rateable() if episode not in done]

    async def run(self, concurrency: int, advance: Advance, cache: ReplyCache | None = None) -> list[Rating]:
        """Returns the ratings that ended in error."""
        failed = []

        def keep(rating: Rating) -> None:
            save_rating(self._folder.path, rating)
            if rating.error:
                failed.append(rating)
            advance(1)

        episodes = filter(None, map(self._folder.find, self.waiting))
        await judge_all(self._model, episodes, keep, concurrency, cache)
        return failed
