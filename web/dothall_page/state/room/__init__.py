"""Being in a room or a class. It is fetched when first used, in the archive called `online`."""
