"""Rooms and classes. They are fetched when first used, as the part called `online`."""
