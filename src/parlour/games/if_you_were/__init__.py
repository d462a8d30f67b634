"""If You Were: be a secret personality."""
