"""The long steps of build.py."""
