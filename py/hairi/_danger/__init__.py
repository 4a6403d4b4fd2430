"""The chance that a tile deals into a riichi, and the reason in a player's terms."""
