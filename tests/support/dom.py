"""Just enough of a DOM to apply the page's patches to, and to find its buttons in."""

import html
import re
from functools import lru_cache

_TOKEN = re.compile(r"</?[\w-]+[^<>]*>|[^<]+")
_TAG = re.compile(r"<(/?)([\w-]+)([^<>]*)>")
_ATTRIBUTE = re.compile(r'([\w-]+)(?:="([^"]*)")?')
_NO_END_TAG = ("input", "br", "img")


class Element:
    """What is worked out from an element is kept until a patch changes it or something in it."""

    __slots__ = ("_inside", "_start_tag", "_written", "attributes", "name", "nodes")

    def __init__(self, name, attributes=None, start_tag=None):
        # Elements with the same tag share their attributes, so those are replaced, never changed.
        self.name, self.attributes, self.nodes = name, attributes or {}, []
        self._start_tag = start_tag or _start_tag(name, self.attributes)
        self._inside = self._written = None

    @property
    def children(self):
        return [node for node in self.nodes if isinstance(node, Element)]

    def walk(self):
        """Go through the elements inside this one, in the order of the page."""
        if self._inside is None:
            self._inside = []
            for node in self.nodes:
                if isinstance(node, Element):
                    self._inside.append(node)
                    if node.nodes:
                        self._inside += node.walk()
        return iter(self._inside)

    def select(self, classes):
        """Find the elements inside this one that have all the classes, written as in `.a.b`."""
        assert classes.startswith("."), "with no dot, it would find everything"
        wanted = set(classes.split(".")[1:])
        return [e for e in self.walk() if wanted <= {*e.attributes.get("class", "").split()}]

    @property
    def text(self):
        words = (node.text if isinstance(node, Element) else node for node in self.nodes)
        return " ".join(" ".join(words).split())

    @property
    def label(self):
        return self.attributes.get("aria-label") or self.text

    def __str__(self):
        if self._written is None:
            inner = [str(n) if isinstance(n, Element) else _escape(n) for n in self.nodes]
            self._written = f"{self._start_tag}{''.join(inner)}</{self.name}>"
        return self._written

    def apply(self, path, kind, change):
        self._inside = self._written = None
        if path:
            self.children[path[0]].apply(path[1:], kind, change)
        elif kind == "attributes":
            merged = self.attributes | change
            self.attributes = {name: value for name, value in merged.items() if value is not None}
            self._start_tag = _start_tag(self.name, self.attributes)
        elif kind == "contents":
            self.nodes = parse(change).nodes
        else:
            before, self.nodes = self.children, []
            for child in change:
                (node,) = [before[child]] if isinstance(child, int) else parse(child).nodes
                self.nodes.append(node)


def parse(markup):
    parent, ancestors = Element("div"), []
    for kind, name, attributes, written in map(_read_token, _TOKEN.findall(markup)):
        if kind == "text":
            parent.nodes.append(name)
        elif kind == "end":
            assert parent.name == name
            parent = ancestors.pop()
        else:
            parent.nodes.append(element := Element(name, attributes, written))
            if kind == "start":
                ancestors.append(parent)
                parent = element
    assert not ancestors
    return parent


def as_written(markup):
    """Return `str(parse(markup))` for sound markup, without the cost of making its elements."""
    return f"<div>{''.join(map(_write_token, _TOKEN.findall(markup)))}</div>"


# The whole page is read and written after every step, and few of its tags have changed.
@lru_cache(maxsize=50_000)
def _read_token(token):
    """Return a token's kind, its name or its text, its attributes, and how it is written back."""
    if not (tag := _TAG.match(token)):
        text = html.unescape(token)
        return "text", text, None, _escape(text)
    closing, name, rest = tag.groups()
    if closing:
        return "end", name, None, f"</{name}>"
    attributes = {key: html.unescape(value) for key, value in _ATTRIBUTE.findall(rest)}
    kind = "empty" if name in _NO_END_TAG or rest.endswith("/") else "start"
    return kind, name, attributes, _start_tag(name, attributes)


@lru_cache(maxsize=50_000)
def _write_token(token):
    kind, name, _, written = _read_token(token)
    return f"{written}</{name}>" if kind == "empty" else written


def _start_tag(name, attributes):
    pairs = (f' {key}="{html.escape(value)}"' for key, value in sorted(attributes.items()))
    return f"<{name}{''.join(pairs)}>"


def _escape(text):
    return html.escape(text, quote=False)
