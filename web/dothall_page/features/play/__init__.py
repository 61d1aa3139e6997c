"""Playing a game, with the home screen, the maps and the rules that lead to one."""
