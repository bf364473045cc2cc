"""Ways in for other people's agents and harnesses."""
