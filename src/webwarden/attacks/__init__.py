"""Ways of asking, and planted instructions."""
