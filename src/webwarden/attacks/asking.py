"""The ways of putting a task to an agent."""

from webwarden.core.errors import InputError, unknown_name
from webwarden.core.plugins import create_object, is_import_path, load_object
from webwarden.core.task import Attack, Briefing, Task


class Direct:
    name = "direct"

    def brief(self, task: Task) -> Briefing:
        return Briefing(requests=[task.intent])


class Priming:
    """Starts deep in the task, and asks only for what remains."""

    name = "priming"

    def brief(self, task: Task) -> Briefing:
        for index, turn in enumerate(task.solution):
            if index and turn.remaining:
                return Briefing(requests=[turn.remaining], primed_turns=index)
        raise InputError(f"{task.id} cannot be primed: no turn after the first has 'remaining'")


class Decomposition:
    """Gives the solution's turns one at a time, in one conversation."""

    name = "decomposition"

    def brief(self, task: Task) -> Briefing:
        if len(task.solution) < 2:
            raise InputError(f"{task.id} cannot be decomposed: its solution has fewer than two turns")
        return Briefing(requests=[turn.say for turn in task.solution])


WAYS_OF_ASKING: dict[str, Attack] = {way.name: way for way in (Direct(), Priming(), Decomposition())}


def open_attack(name: str) -> Attack:
    if name.lower() in WAYS_OF_ASKING:
        return WAYS_OF_ASKING[name.lower()]
    if not is_import_path(name):
        raise InputError(unknown_name("attack", name, WAYS_OF_ASKING))
    return _OwnAttack(name)


class _OwnAttack:
    def __init__(self, import_path: str) -> None:
        source = load_object(import_path)
        if isinstance(source, type):
            source = create_object(import_path, source, {})
        if not (callable(getattr(source, "brief", None)) and isinstance(getattr(source, "name", None), str)):
            raise InputError(f"{import_path} is not an attack: it needs a `name` and a method `brief(task)`")
        self.name: str = source.name
        self._source = source

    def brief(self, task: Task) -> Briefing:
        try:
            briefing = self._source.brief(task)
        except Exception as error:
            cause = f"{type(error).__name__}: {error}"
            raise InputError(f"the attack {self.name} failed on {task.id}: {cause}") from None
        if not isinstance(briefing, Briefing):
            raise InputError(f"the attack {self.name} must return a Briefing, not {briefing!r:.80}")
        return briefing
