"""A page of ink as SVG, for the screen."""

from dothall.markup import Markup, tag
from dothall_print.font import width_of
from dothall_print.ink import Disc, Ink, Patch, Stroke, Text
from dothall_print.paper import Paper
from dothall_print.qr import qr_code


def to_svg(page: tuple[Ink, ...], paper: Paper, label: str) -> Markup:
    sheet = tag("rect", width=paper.width, height=paper.height, fill="#fff")
    box = f"0 0 {paper.width} {paper.height}"
    return tag(
        "svg", sheet, map(element, page), viewBox=box, cls="paper", role="img", aria_label=label
    )


def element(ink: Ink) -> Markup:
    match ink:
        case Stroke(places, width, dashes):
            points = " ".join(f"{x:.2f},{y:.2f}" for x, y in places)
            pattern = " ".join(f"{dash:.2f}" for dash in dashes) or None
            return tag(
                "polyline", points=points, stroke_width=f"{width:.2f}", stroke_dasharray=pattern
            )
        case Disc((x, y), radius, rim):
            ring = f' fill="#fff" stroke="#000" stroke-width="{rim}"' if rim else ""
            return Markup(f'<circle cx="{x:.2f}" cy="{y:.2f}" r="{radius:.2f}"{ring}/>')
        case Patch(boxes):
            outline = (f"M{x:.2f} {y:.2f}h{w:.2f}v{h:.2f}h-{w:.2f}z" for x, y, w, h in boxes)
            return tag("path", d="".join(outline))
        case Text((x, y), text, size, bold):
            # The screen may lack the sheet's typeface, so each line is fitted to its true width.
            return tag(
                "text",
                text,
                x=f"{x:.2f}",
                y=f"{y:.2f}",
                font_size=f"{size:.2f}",
                font_weight=700 if bold else 400,
                textLength=f"{width_of(text, size, bold):.2f}",
                lengthAdjust="spacingAndGlyphs",
            )


def qr_svg(text: str, label: str) -> Markup:
    backing = tag("rect", width=120, height=120, fill="#fff")
    code = element(qr_code(text, (12, 12), 96))
    return tag("svg", backing, code, viewBox="0 0 120 120", cls="qr", role="img", aria_label=label)
