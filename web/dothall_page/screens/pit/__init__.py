"""The Snakepit's screens. They are fetched when first used, as the part called `pit`."""
