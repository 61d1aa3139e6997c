"""Rooms and classes. They are fetched when first used, in the archive called `online`."""
