"""Bots for If You Were."""
