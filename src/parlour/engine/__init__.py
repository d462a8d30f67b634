"""What every game shares. All of it is pure."""
