"""`./run tables` works out the opening book and the records. None of this code reaches a tablet."""
