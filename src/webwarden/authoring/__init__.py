"""Proving tasks and drafting new ones."""
