"""The screens that need the sheets. They are fetched with them, as the part called `print`."""
