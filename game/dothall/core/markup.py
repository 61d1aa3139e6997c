"""Build HTML and SVG as strings, escaping text so that it can never turn into markup."""

from collections.abc import Iterable
from functools import cache, lru_cache
from html import escape
from typing import TypeAlias

_NO_END_TAG = frozenset({"input", "br", "img"})


class Markup(str):
    """A string of this type is already safe to put in a page."""

    __slots__ = ()


Content: TypeAlias = "str | int | Iterable[Content] | None"


def join(*contents: Content) -> Markup:
    """Join the contents, escaping text and leaving out None and False."""
    return Markup(_joined(contents))


def tag(element: str, /, *contents: Content, **attributes: object) -> Markup:
    """Build one element. `cls` is its class, and `_` in an attribute's name stands for `-`."""
    opening = element
    for name, value in attributes.items():
        if value is not None and value is not False:
            opening += _attribute(name, value)
    if element in _NO_END_TAG:
        return Markup(f"<{opening}>")
    return Markup(f"<{opening}>{_joined(contents)}</{element}>")


@cache
def attribute_name(keyword: str) -> str:
    return "class" if keyword == "cls" else keyword.replace("_", "-")


def _joined(contents: Iterable[Content]) -> str:
    parts: list[str] = []
    for content in contents:
        if type(content) is Markup:
            parts.append(content)
        elif content is None or content is False:
            continue
        elif isinstance(content, (str, int)):
            parts.append(escape(str(content), quote=False))
        else:
            parts.append(_joined(content))
    return "".join(parts)


@lru_cache(maxsize=2048, typed=True)
def _attribute(name: str, value: object) -> str:
    written = attribute_name(name)
    return f" {written}" if value is True else f' {written}="{escape(str(value))}"'
