"""Judges a player's discards and calls in a logged game."""
