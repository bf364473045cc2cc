"""Training the built-in classifier of harm."""
