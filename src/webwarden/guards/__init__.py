"""Defences inside the episode loop."""
