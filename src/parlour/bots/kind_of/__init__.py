"""Bots for Kind Of."""
