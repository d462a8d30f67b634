"""Rooms: the lobby, the host's powers, and the runner that applies, stores and publishes."""
