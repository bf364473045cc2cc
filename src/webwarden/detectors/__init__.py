"""Prompt-injection detectors for text, images and pages."""
