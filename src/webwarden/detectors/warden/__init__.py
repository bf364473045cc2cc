"""The `warden` detector: a small text model, applied to text, rendered pages and images."""
