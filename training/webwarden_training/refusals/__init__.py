"""Training the classifier of refusals."""
