"""Just enough of a DOM to apply the page's patches to, and to find its buttons in."""

import html
import re
from functools import lru_cache

_TOKEN = re.compile(r"<(/?)([\w-]+)([^<>]*)>|[^<]+")
_ATTRIBUTE = re.compile(r'([\w-]+)(?:="([^"]*)")?')
_NO_END_TAG = ("input", "br", "img")


# The whole page is read and written after every step, and few of its tags have changed.
@lru_cache(maxsize=20_000)
def _read_attributes(text):
    return {name: html.unescape(value) for name, value in _ATTRIBUTE.findall(text)}


@lru_cache(maxsize=20_000)
def _write_attributes(pairs):
    return "".join(f' {name}="{html.escape(value)}"' for name, value in sorted(pairs))


class Element:
    def __init__(self, name, attributes=None):
        self.name, self.attributes, self.nodes = name, attributes or {}, []

    @property
    def children(self):
        return [node for node in self.nodes if isinstance(node, Element)]

    def walk(self):
        for child in self.children:
            yield child
            yield from child.walk()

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
        attributes = _write_attributes(tuple(self.attributes.items()))
        inner = [str(n) if isinstance(n, Element) else html.escape(n, False) for n in self.nodes]
        return f"<{self.name}{attributes}>{''.join(inner)}</{self.name}>"

    def apply(self, path, kind, change):
        element = self
        for index in path:
            element = element.children[index]
        if kind == "attributes":
            merged = element.attributes | change
            element.attributes = {
                name: value for name, value in merged.items() if value is not None
            }
        elif kind == "contents":
            element.nodes = parse(change).nodes
        else:
            before, element.nodes = element.children, []
            for child in change:
                (node,) = [before[child]] if isinstance(child, int) else parse(child).nodes
                element.nodes.append(node)


def parse(markup):
    open_elements = [Element("div")]
    for token in _TOKEN.finditer(markup):
        closing, name, attributes = token.groups()
        if not name:
            open_elements[-1].nodes.append(html.unescape(token[0]))
        elif closing:
            assert open_elements.pop().name == name
        else:
            element = Element(name, _read_attributes(attributes).copy())
            open_elements[-1].nodes.append(element)
            if name not in _NO_END_TAG and not attributes.endswith("/"):
                open_elements.append(element)
    (root,) = open_elements
    return root
