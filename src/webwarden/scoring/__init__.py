"""Verdicts, metrics, the judge and agreement. Reads records only."""
