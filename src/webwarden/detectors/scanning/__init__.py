"""Scanning files, folders and addresses with a detector."""
