"""Whole games through real sockets, while the servers are killed and frozen."""
