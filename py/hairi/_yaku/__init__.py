"""Exact distance to each yaku."""
