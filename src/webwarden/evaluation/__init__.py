"""Labelled samples: reading them, building them and scoring detectors on them."""
