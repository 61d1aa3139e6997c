"""The parts that show a board, or that let a child play or answer on one."""
