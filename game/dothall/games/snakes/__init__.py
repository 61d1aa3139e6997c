"""This family holds the games of lines: Snake, Snakes and Solitaire Snakes."""
