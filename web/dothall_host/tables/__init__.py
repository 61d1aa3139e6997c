"""`./run tables`: works out the opening book and the records. None of it reaches a tablet."""
