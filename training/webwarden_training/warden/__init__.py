"""Retraining `warden` from generated text and from Debian packages."""
