"""The games that a room can play."""
