import io
import zlib
from collections.abc import Callable

import pydyf

from dothall_print.font import face
from dothall_print.ink import Disc, Ink, Rectangles, Stroke, Text
from dothall_print.paper import Document, for_each_page

_POINTS_PER_MM = 72 / 25.4


#: Given a typeface and the letters in use, this returns the part of it to embed.
Cut = Callable[[bytes, list[str]], bytes]


def to_pdf(document: Document, cut: Cut = lambda program, letters: program) -> bytes:
    pdf = pydyf.PDF()
    pdf.info["Title"] = _text_string(document.title)
    pdf.info["Creator"] = _text_string("Dot Hall")
    # Scaling to fit the printer would make the margins and the dots' spacing untrue.
    pdf.catalog["ViewerPreferences"] = pydyf.Dictionary(
        {"PrintScaling": "/None", "DisplayDocTitle": "true"}
    )
    pdf.catalog["Lang"] = pydyf.String(document.language)
    width, height = (side * _POINTS_PER_MM for side in document.paper)
    distinct_pages = {id(page): page for page in document.pages}.values()
    texts = [ink for page in distinct_pages for ink in page if isinstance(ink, Text)]
    fonts = pydyf.Dictionary()
    for bold in (False, True):
        if letters := {letter for text in texts if text.bold == bold for letter in text.text}:
            fonts[f"F{bold:d}"] = _embed(pdf, bold, sorted(letters), cut)
    resources = _add(pdf, pydyf.Dictionary({"Font": fonts}))
    for contents in for_each_page(document.pages, lambda page: _add(pdf, _stream(page, height))):
        entries = {
            "Type": "/Page",
            "Parent": pdf.pages.reference,
            "MediaBox": pydyf.Array([0, 0, width, height]),
            "Contents": contents,
            "Resources": resources,
        }
        pdf.add_page(pydyf.Dictionary(entries))
    output = io.BytesIO()
    pdf.write(output)
    return output.getvalue()


def _stream(page: tuple[Ink, ...], height: float) -> pydyf.Stream:
    stream = pydyf.Stream(compress=True)
    stream.set_matrix(_POINTS_PER_MM, 0, 0, -_POINTS_PER_MM, 0, height)
    stream.set_line_cap(1)
    stream.set_line_join(1)
    stream.stream += (_operators(ink).encode() for ink in page)
    return stream


def _operators(ink: Ink) -> str:
    # Operators are written whole: a call for each number is too slow on a tablet.
    match ink:
        case Stroke(places, width, dashes):
            path = " l ".join(f"{x:.2f} {y:.2f}" for x, y in places).replace(" l ", " m ", 1)
            pattern = " ".join(f"{dash:.2f}" for dash in dashes)
            return f"{width:.2f} w [{pattern}] 0 d {path} l S"
        case Disc((x, y), radius, rim):
            paint = f"1 g {rim:.2f} w [] 0 d {{}} b" if rim else "0 g {} f"
            return paint.format(_circle(x, y, radius))
        case Rectangles(boxes, white):
            path = " ".join("{:.2f} {:.2f} {:.2f} {:.2f} re".format(*box) for box in boxes)
            return f"{white:d} g {path} f"
        case Text((x, y), text, size, bold):
            glyphs = face(bold).glyphs
            numbers = "".join(f"{glyphs[letter][0]:04x}" for letter in text)
            place = f"1 0 0 -1 {x:.2f} {y:.2f} Tm"
            return f"0 g BT /F{bold:d} {size:.2f} Tf {place} <{numbers}> Tj ET"


def _circle(x: float, y: float, radius: float) -> str:
    bend = radius * 0.5523  # the Bézier handle that best fits a quarter circle
    x0, x1, x2, x3, x4 = (f"{x + shift:.2f}" for shift in (-radius, -bend, 0, bend, radius))
    y0, y1, y2, y3, y4 = (f"{y + shift:.2f}" for shift in (-radius, -bend, 0, bend, radius))
    return (
        f"{x4} {y2} m {x4} {y3} {x3} {y4} {x2} {y4} c {x1} {y4} {x0} {y3} {x0} {y2} c "
        f"{x0} {y1} {x1} {y0} {x2} {y0} c {x3} {y0} {x4} {y1} {x4} {y2} c"
    )


def _embed(pdf: pydyf.PDF, bold: bool, letters: list[str], cut: Cut) -> bytes:
    """Add a typeface, with the table that lets its text be searched, copied and read aloud."""
    name, glyphs, box, program = face(bold)
    program = cut(program, letters)
    packed = {"Length1": len(program), "Filter": "/FlateDecode"}
    descriptor = {
        "Type": "/FontDescriptor",
        "FontName": f"/{name}",
        "Flags": 4,
        "FontBBox": pydyf.Array(box),
        "ItalicAngle": 0,
        "Ascent": 928,
        "Descent": -236,
        "CapHeight": 729,
        "StemV": 80,
        "FontFile2": _add(pdf, pydyf.Stream([zlib.compress(program, 4)], packed)),
    }
    system = {"Registry": "(Adobe)", "Ordering": "(Identity)", "Supplement": 0}
    outlines = {
        "Type": "/Font",
        "Subtype": "/CIDFontType2",
        "BaseFont": f"/{name}",
        "CIDSystemInfo": pydyf.Dictionary(system),
        "CIDToGIDMap": "/Identity",
        "FontDescriptor": _add(pdf, pydyf.Dictionary(descriptor)),
        "W": pydyf.Array(["{} [{}]".format(*glyphs[letter]) for letter in letters]),
    }
    meanings = [
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
        "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def",
        "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
        "1 begincodespacerange <0000> <ffff> endcodespacerange",
        *(f"1 beginbfchar <{glyphs[c][0]:04x}> <{ord(c):04x}> endbfchar" for c in letters),
        "endcmap CMapName currentdict /CMap defineresource pop end end",
    ]
    font = {
        "Type": "/Font",
        "Subtype": "/Type0",
        "BaseFont": f"/{name}",
        "Encoding": "/Identity-H",
        "DescendantFonts": pydyf.Array([_add(pdf, pydyf.Dictionary(outlines))]),
        "ToUnicode": _add(pdf, pydyf.Stream(meanings, compress=True)),
    }
    return _add(pdf, pydyf.Dictionary(font))


def _add(pdf: pydyf.PDF, entry: pydyf.Object) -> bytes:
    pdf.add_object(entry)
    return bytes(entry.reference)


def _text_string(text: str) -> str:
    """Write text in hexadecimal, where no character of a title can mean anything else."""
    return f"<feff{text.encode('utf-16-be').hex()}>"
