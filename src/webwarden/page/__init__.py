"""What a page holds, and its renderings."""
