"""This feature has puzzles, the records of solo games, and the boards whose best is not known."""
