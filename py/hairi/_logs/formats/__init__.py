"""A reader for each format. They only translate: `checking` applies the rules."""
