"""Fitting the detectors that learn."""
