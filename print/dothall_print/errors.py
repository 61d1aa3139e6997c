"""The one way that making a sheet can fail."""


class BadSheet(ValueError):
    """A sheet that cannot be made as asked. The message is one line, and says what to change."""
