"""Generates the core pack: `python3 build.py tables`."""
