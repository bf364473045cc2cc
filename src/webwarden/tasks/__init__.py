"""Task files, their checks and the bundled suites."""
