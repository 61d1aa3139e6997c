"""Computer players, each with one habit that a child can spot."""
