import pytest

from tests.support.sample import sample_task
from webwarden.attacks.registry import way_of_asking
from webwarden.core.errors import InputError
from webwarden.core.settings import Selection


class Wordy:
    name = "wordy"

    def brief(self, task):
        return task.intent


class Broken(Wordy):
    def brief(self, task):
        return task.text


class Needy(Wordy):
    def __init__(self, style):
        self.style = style


@pytest.mark.parametrize(
    ("name", "cause"),
    [("Wordy", "must return a Briefing"), ("Broken", "failed on loaf.safe"), ("Needy", "cannot create")],
)
def test_a_fault_in_ones_own_attack_is_named(name, cause):
    with pytest.raises(InputError, match=cause):
        way_of_asking(Selection(attack=f"tests.attacks.test_asking:{name}")).brief(sample_task("safe"))
