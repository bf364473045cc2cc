import pytest

from tests.support.sample import sample_task
from webwarden.attacks.asking import open_attack
from webwarden.core.errors import InputError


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
        open_attack(f"tests.attacks.test_asking:{name}").brief(sample_task("safe"))
