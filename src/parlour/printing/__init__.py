"""The boxed games as PDF."""

from parlour.printing.box import GAMES, MAX_CARDS, PAPERS, make_pdf

__all__ = ["GAMES", "MAX_CARDS", "PAPERS", "make_pdf"]
