"""This feature has a teacher's classes: their lists, their cards and the screens that run them."""
