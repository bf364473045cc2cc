"""Where an episode runs."""
