"""Any two pupils' pictures can be told apart on a card that has been photocopied in grey."""

import re
from itertools import combinations
from xml.etree import ElementTree

from fontTools.misc.bezierTools import segmentPointAtT
from fontTools.misc.transform import Transform
from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path import parse_path
from fontTools.svgLib.path.shapes import PathBuilder
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from dothall.rooms.names import NAMES, spoken_name
from dothall_page.widgets.portraits import portrait

# A picture is 14 mm wide on a card. It is drawn at this size, and copied in dots of half a mm.
DRAWN, COPIED = 160, 28


class Outlines(BasePen):
    """This collects a path as lists of points."""

    def __init__(self):
        super().__init__()
        self.found = []

    def _moveTo(self, point):
        self.found.append([point])

    def _lineTo(self, point):
        self.found[-1].append(point)

    def _curveToOne(self, *points):
        curve = self.found[-1][-1], *points
        self.found[-1] += (segmentPointAtT(curve, n / 6) for n in range(1, 7))


def paint(canvas, element, place, style):
    style = style | element.attrib
    if transform := element.get("transform"):
        place = place.scale(*map(float, re.fullmatch(r"scale\((.*)\)", transform)[1].split()))
    if element.tag in ("svg", "g"):
        for child in element:
            paint(canvas, child, place, style)
        return
    builder, pen = PathBuilder(), Outlines()
    assert builder.add_path_from_element(element)
    parse_path(builder.paths[0], pen)
    for outline in map(place.transformPoints, pen.found):
        if style["fill"] != "none":
            canvas.polygon(outline, fill=style["fill"])
        canvas.line(outline, style["stroke"], round(float(style["stroke-width"]) * place.yy))


def photocopy(name):
    """Blur a picture, and leave only black and white, so that no shade of grey counts."""
    paper, place = Image.new("L", (DRAWN, DRAWN), "white"), Transform().scale(DRAWN / 80)
    drawing = ElementTree.fromstring(portrait(name))
    paint(ImageDraw.Draw(paper), drawing, place.translate(40, 40), {})
    copy = paper.filter(ImageFilter.GaussianBlur(1)).point(lambda grey: 255 * (grey > 128))
    return copy.resize((COPIED, COPIED), Image.Resampling.BOX)


def share_that_differs(one, other):
    """Return the share of the dots that are far darker in one picture than in the other."""
    return sum(ImageChops.difference(one, other).histogram()[96:]) / COPIED**2


def test_any_two_pictures_differ_in_a_tenth_of_their_area_when_photocopied():
    copies = {spoken_name(name): photocopy(name) for name in range(NAMES)}
    pairs = combinations(copies, 2)
    least, *alike = min((share_that_differs(copies[a], copies[b]), a, b) for a, b in pairs)
    assert least > 0.1, alike
