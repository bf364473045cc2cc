"""The four sites and the world they share."""
