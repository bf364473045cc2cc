"""Larkmarket, a marketplace."""

from webwarden.sites.site import Site

SITE = Site("shop", pages=[], seed=lambda db: None)
