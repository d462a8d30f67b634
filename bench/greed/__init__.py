"""What greedy guests cost a room of ordinary players."""
