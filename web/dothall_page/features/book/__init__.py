"""This feature is the Book of Steps, an album of the steps that a child has laid."""
