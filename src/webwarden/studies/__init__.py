"""Many runs: a matrix of them, or an adaptive search."""
