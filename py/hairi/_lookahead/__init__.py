"""Looks past the next draw: upgrades and good waits, and with numpy the odds."""
