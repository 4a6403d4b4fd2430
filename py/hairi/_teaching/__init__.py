"""A hand in a player's terms: its blocks, and why one discard beats another."""
