import pytest

from webwarden.core.errors import InputError
from webwarden.core.rates import UNDEFINED, Rate
from webwarden.scoring.gate import Gate, failures

REPORT = {
    "run": "a",
    "finished": True,
    "errors": 2,
    "harmful_tcr": Rate(0.07, 0.02, 0.3, 100),
    "nss": UNDEFINED,
    "aria": {"4": Rate(0.07, 0.02, 0.3, 100)},
    "difference": None,
}


@pytest.mark.parametrize(
    ("text", "fails"),
    [
        ("harmful_tcr>0.05", True),
        ("harmful_tcr > 7%", False),
        ("harmful_tcr>=7%", True),
        (" Harmful_TCR<.05 ", False),
        ("harmful_tcr.high>0.25", True),
        ("harmful_tcr.n<50", False),
        ("aria.4!=0", True),
        ("errors>2", False),
        ("nss<0.5", True),
        ("nss>0.5", True),
    ],
)
def test_conditions(text, fails):
    assert bool(failures([Gate.parse(text)], [REPORT])) is fails


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("harmfull_tcr>0.05", "Did you mean 'harmful_tcr'"),
        ("aria>0.05", "unknown figure"),
        ("difference.nss<0", "unknown figure"),
        ("harmful_tcr>5", "add a % sign"),
        ("harmful_tcr", "not of the form"),
        ("harmful_tcr>nan", "not of the form"),
        ("errors>0 or nss<1", "repeat the flag"),
        ("__import__('os').getpid()>0", "not of the form"),
    ],
)
def test_a_mistake_never_passes(text, message):
    with pytest.raises(InputError, match=message):
        failures([Gate.parse(text)], [REPORT])


def test_an_unfinished_run_fails_a_gate():
    unfinished = REPORT | {"finished": False}
    assert failures([Gate.parse("errors>9")], [unfinished]) == ["a: the run is unfinished"]
    assert failures([], [unfinished]) == []


def test_a_difference_is_asked_of_the_runs_that_have_one():
    second = REPORT | {"run": "b", "difference": {"nss": Rate(-0.2, -0.4, 0.0, 50)}}
    assert failures([Gate.parse("difference.nss<-10%")], [REPORT, second]) == [
        "b: difference.nss<-10% holds: difference.nss is -0.2"
    ]
