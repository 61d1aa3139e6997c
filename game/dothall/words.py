"""Every sentence that a player reads passes through here."""


def say(text: str, /, **values: object) -> str:
    """The sentence in the player's language, with its {blanks} filled in."""
    return text.format(**values) if values else text


def say_count(one: str, many: str, count: int, /, **values: object) -> str:
    """The sentence that suits a count, which fills its {count} blank."""
    return (one if count == 1 else many).format(count=count, **values)


def phrase(text: str) -> str:
    """Mark words kept in a table, which `say` will be given when they are shown."""
    return text


def quoted(text: str, limit: int = 24) -> str:
    """Someone's own text, made short and printable for a one-line message."""
    shown = "".join(letter if letter.isprintable() else "?" for letter in text[:limit])
    return f"“{shown}…”" if len(text) > limit else f"“{shown}”"
