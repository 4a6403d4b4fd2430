"""The `hairi` command."""
