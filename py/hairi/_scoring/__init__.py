"""What a winning hand is worth, in stages: each suit's parts, then yaku and fu, then payments."""
