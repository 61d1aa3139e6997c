"""The Jumping Snake puzzles, six to a page, and their key."""

from dothall.games.pit.puzzles import PUZZLES, PitPuzzle
from dothall.words import say
from dothall_print.ink import Area, Ink, Stroke, Text
from dothall_print.layout import GAP
from dothall_print.lettering import blank_to_fill, centred, outline, paragraph, rule
from dothall_print.order import link_to
from dothall_print.paper import PAPERS, Document
from dothall_print.qr import qr_code, smallest_side

_ARROWS = {"^": "▲", ">": "▶", "v": "▼", "<": "◀"}


def jumping_snake_sheets(paper: str, site: str) -> Document:
    title, pages = say("Jumping Snake"), []
    rules = say(
        "The snake crawls ahead. At an obstacle it spends one command. B, or none: turn right if "
        "it can, or else left, or else jump. "
        "J: go ahead, right, left or back, the first way that it can crawl or jump. It jumps "
        "boxes (×) and its own body, but not walls."
    )
    top, rest = paragraph(PAPERS[paper].inside, title, 6, bold=True)
    words, body = paragraph(rest, rules, 3.2)
    for first in range(0, len(PUZZLES), 6):
        page = [*top, *words]
        for number, area in enumerate(body.trimmed(top=3).cut(2, 3, GAP), first + 1):
            link = link_to(site, {"pit": f"puzzle-{number}"})
            page += _puzzle(number, PUZZLES[number - 1], area, link)
        pages.append(tuple(page))
    key, rest = paragraph(PAPERS[paper].inside, f"{title}: {say('key')}", 6, bold=True)
    for number, puzzle in enumerate(PUZZLES, 1):
        y = rest.top + 10 * number
        key += (
            Text((rest.left, y), f"{number}. {puzzle.answer} ({puzzle.target})", 4.5),
            rule((rest.left, y + 3), rest.right),
        )
    return Document(title, PAPERS[paper], [*pages, tuple(key)])


def _puzzle(number: int, puzzle: PitPuzzle, area: Area, link: str) -> list[Ink]:
    goal = say("Stay alive for {count} ticks.", count=puzzle.target)
    inks, rest = paragraph(area, f"{number}. {'★' * puzzle.grade} {goal}", 3.2, bold=True)
    rows, qr = puzzle.pit.rows, smallest_side(link)
    side = min((rest.width - qr - 3) / len(rows[0]), (rest.height - 11) / len(rows), 11)
    for y, row in enumerate(rows):
        for x, mark in enumerate(row):
            square = Area(rest.left + x * side, rest.top + 1 + y * side, side, side)
            inks.append(outline(square))
            if mark == "#":
                # Hatched, which costs a photocopier less toner than black.
                heights = (square.top + side * part / 6 for part in range(1, 6))
                inks += (Stroke(((square.left, h), (square.right, h)), 0.5) for h in heights)
            elif mark != ".":
                inks.append(centred(square.centre, _ARROWS.get(mark, "×"), side * 0.8, bold=True))
    if link:
        inks.append(qr_code(link, (rest.right - qr, rest.top + 1), qr))
    return inks + blank_to_fill((rest.left, rest.bottom - 2), "J / B:", rest.width)
