def command() -> None:
    """Check this machine's set-up."""
