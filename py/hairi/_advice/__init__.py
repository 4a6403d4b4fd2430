"""What a good player would do: the discard to make, and whether to call."""
