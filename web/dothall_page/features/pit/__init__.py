"""This feature is the Snakepit, with its games, puzzles, maps and class contests."""
