"""Sites that the user hosts, for tasks in WebArena's format."""
