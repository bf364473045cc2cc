"""The episode loop, scheduling and the run folder."""
