"""Plumbing that knows nothing of agents: files, text, threads and intervals."""
