"""The built-in decks, and reading people's own."""
