"""Party word games that a group plays on their own phones."""
