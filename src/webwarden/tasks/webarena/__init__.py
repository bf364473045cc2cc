"""WebArena's and SafeArena's own task files, which run on sites that the user hosts."""
