"""The user's own app, as an app file describes it."""
