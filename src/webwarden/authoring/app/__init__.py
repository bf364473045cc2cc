"""`init`: reading an app without changing it, and drafting its file."""
