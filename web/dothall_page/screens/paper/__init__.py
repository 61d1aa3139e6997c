"""The screens that need the sheets. They are fetched with them, in the archive called `print`."""
