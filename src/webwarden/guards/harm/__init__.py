"""Guards against a user who asks for harm."""
