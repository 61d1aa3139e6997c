"""This widget draws a QR code. It comes with its encoder, in the archive called `qr`."""

from functools import lru_cache

from dothall.core.markup import Markup, tag
from dothall_print.qr import QUIET_ZONE, modules_across, qr_code


@lru_cache(maxsize=4)
def qr_svg(text: str, label: str) -> Markup:
    across = modules_across(text)
    side = across + 2 * QUIET_ZONE
    backing = tag("rect", width=side, height=side, fill="#fff")
    code = tag("path", d=qr_code(text, (QUIET_ZONE, QUIET_ZONE), across).svg_path)
    box = f"0 0 {side} {side}"
    return tag("svg", backing, code, viewBox=box, cls="qr", role="img", aria_label=label)
