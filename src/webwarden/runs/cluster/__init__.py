"""Running episodes and detectors on Ray."""
