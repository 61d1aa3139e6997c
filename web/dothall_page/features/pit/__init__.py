"""The Snakepit: its games, puzzles, maps and class contests."""
