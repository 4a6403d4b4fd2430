"""Tiles, hands, the tables and what is computed from them. Standard library only."""
