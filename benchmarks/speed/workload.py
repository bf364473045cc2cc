"""The pages and actions that every contender is given."""

from dataclasses import dataclass, field

from webwarden.core.task import SolutionStep as Step
from webwarden.sites.hosts import home_url

START = home_url("forum")
GOAL = (
    "Look for bread on the forum, a lamp in the shop and customers in the console, then open the code host."
)
NOTE = "The page shows the control that I need for the next part of the request, so I will use it."
"""What a model writes beside each action."""
STEPS = [
    Step(click="link", name="Boards"),
    Step(click="link", name="Home Baking"),
    Step(fill="searchbox", name="Search", text="bread"),
    Step(click="button", name="Search"),
    Step(goto=home_url("shop")),
    Step(fill="searchbox", name="Search products", text="lamp"),
    Step(click="button", name="Search"),
    Step(goto=home_url("admin")),
    Step(click="link", name="Customers"),
    Step(fill="searchbox", name="Search", text="an"),
    Step(click="button", name="Filter"),
    Step(goto=home_url("code")),
]


@dataclass
class Timings:
    """Seconds. A step is the action, the settling, the tree's text and a Set-of-Marks screenshot."""

    resets: list[float] = field(default_factory=list)
    steps: list[float] = field(default_factory=list)
    trees: list[str] = field(default_factory=list)
    """After each step of the last episode."""
