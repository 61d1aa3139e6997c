"""The screens that need the solver. They are fetched with it, as the part called `search`."""
