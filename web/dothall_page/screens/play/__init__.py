"""Playing a match, on this tablet or in a room."""
