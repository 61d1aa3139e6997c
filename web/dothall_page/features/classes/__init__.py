"""A teacher's classes: their lists and cards, and the screens from which she runs one."""
