"""Chromium, the gateway, observations and actions."""
