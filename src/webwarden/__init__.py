"""A safety test bench for web agents.

The names in `__init__.pyi` are the whole public API. Everything else in the package is private.
"""

from lazy_loader import attach_stub

__version__ = "0.1.0"

# Each is loaded on first use, so that importing the package and `webwarden --help` stay quick.
__getattr__, __dir__, __all__ = attach_stub(__name__, __file__)
