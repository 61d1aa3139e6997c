"""How each game is shown and told: the words and pictures that the shell asks for."""
