"""Records, protocols, errors and statistics that every other layer shares."""
