"""Deals and grades the drills."""
