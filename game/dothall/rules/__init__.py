"""The rules, a module to a game, and the tables that they stand on."""
