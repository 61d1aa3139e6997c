"""A class, for its teacher and its pupils. It is in the archive called `classes`."""
