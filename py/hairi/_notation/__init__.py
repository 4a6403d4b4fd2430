"""Reads every common way of writing a hand, and writes a few of them."""
