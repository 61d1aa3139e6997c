"""The review that goes back through a game, and trying other moves from there."""
