"""How the weights that ship with webwarden are made, with their corpora."""
