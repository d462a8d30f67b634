"""Parlour, Colyseus and boardgame.io under the same load: `make bench`."""
