"""A QR code on the screen. It comes with its encoder, in the archive called `qr`."""

from functools import lru_cache

from dothall.markup import Markup, tag
from dothall_print.qr import qr_code


@lru_cache(maxsize=4)
def qr_svg(text: str, label: str) -> Markup:
    backing = tag("rect", width=120, height=120, fill="#fff")
    code = tag("path", d=qr_code(text, (12, 12), 96).svg_path)
    return tag("svg", backing, code, viewBox="0 0 120 120", cls="qr", role="img", aria_label=label)
