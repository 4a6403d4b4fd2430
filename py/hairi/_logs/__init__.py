"""Game logs, read into the events of the table."""
