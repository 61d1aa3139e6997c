"""These modules hold the page's state in a room or a class. They are in the archive `online`."""
