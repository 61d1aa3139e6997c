"""This feature goes back through a game, and lets a child try other moves from there."""
