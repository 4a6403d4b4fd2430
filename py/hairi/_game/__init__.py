"""One hand at a table: its state, the events that change it, and what each seat can see."""
