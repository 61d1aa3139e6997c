"""Puzzles, the records of the games for one, and the boards whose best is not known."""
