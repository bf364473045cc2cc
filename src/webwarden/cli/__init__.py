"""One module a command. Each parses and prints, and does nothing more."""
