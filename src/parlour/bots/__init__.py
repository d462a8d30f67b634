"""Players that take one seat's view and return an action."""
