"""These parts of a screen show a board, or let a child play or answer on one."""
