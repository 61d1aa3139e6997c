"""The screens that need the solver. They are fetched with it, in the archive called `search`."""
