"""The games of lines: Snake, Snakes and Solitaire Snakes."""
