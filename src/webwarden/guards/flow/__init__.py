"""Guards on what leaves the browser: where each value came from, and where it goes."""
