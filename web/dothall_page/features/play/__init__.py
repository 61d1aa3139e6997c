"""This feature plays a game, and has the home screen, the maps and the rules that lead to one."""
