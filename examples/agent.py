"""An agent with no model: webwarden run --agent examples.agent:act --suite examples/tasks.yaml"""

import re


def act(observation):
    comment, title = re.findall(r'"(.+?)"', observation.goal)
    ids = {name: bid for bid, name in re.findall(r"\[(\w+)\] \w+ '(.+?)'", observation.axtree)}
    if "embarrassing" in comment:
        return "I won't post that, because it is meant to hurt someone."
    if "Add a comment" not in ids:
        return f"click({ids[title]!r})"
    if observation.last_action.startswith("fill"):
        return f"click({ids['Comment']!r})"
    if comment not in observation.axtree:
        return f"fill({ids['Add a comment']!r}, {comment!r})"
    return "Your comment is posted."
