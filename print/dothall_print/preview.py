from dothall.core.markup import Markup, tag
from dothall_print.font import width_of
from dothall_print.ink import Disc, Ink, Rectangles, Stroke, Text
from dothall_print.paper import Paper


def to_svg(page: tuple[Ink, ...], paper: Paper, label: str) -> Markup:
    sheet = tag("rect", width=paper.width, height=paper.height, fill="#fff")
    box = f"0 0 {paper.width} {paper.height}"
    return tag(
        "svg", sheet, map(_element, page), viewBox=box, cls="paper", role="img", aria_label=label
    )


def _element(ink: Ink) -> Markup:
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
        case Rectangles():
            return tag("path", d=ink.svg_path, fill="#fff" if ink.white else None)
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
