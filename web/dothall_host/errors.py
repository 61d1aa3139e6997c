"""How the command fails."""


class CommandError(Exception):
    """Something the user can put right. It is shown as one line, with no traceback."""
