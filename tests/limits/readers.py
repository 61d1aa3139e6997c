"""This table lists every reader of other people's text, for the fuzzer and for bench/readers.py.

A new reader needs one row. If its format is packed or zipped, add a second row whose examples are
the text inside and whose `wrap` packs it, since a check would refuse nearly every other change.
"""

import gzip
import json
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote

import dothall
import dothall_page.feature_list  # noqa: F401  It declares the routes and the kinds of record.
from dothall import BadCode, IllegalMove, codes
from dothall.core.grid import move_points, squared_length
from dothall.core.links import LONGEST_LINK, find_link, read_link
from dothall.core.packing import MOST_BYTES, pack, unpack
from dothall.core.pausable import finish
from dothall.core.text_files import LONGEST_TEXT
from dothall.games.pit import map_text, maps
from dothall.games.pit.pit import LONGEST_QUEUE, read_queue
from dothall.importing.pasted_codes import NamedCode, PastedCodes
from dothall.lab import lab
from dothall.lessons import hand_in
from dothall.lessons.built_in import LESSONS
from dothall.lessons.lesson import MOST_TASKS
from dothall.lessons.marking import mark_work
from dothall.lessons.reading import read_lesson
from dothall.reports.summary import summarise
from dothall.rooms import names
from dothall.rooms.protocol import VERSION, Refused
from dothall.tasks.kinds.practice import PracticeTask
from dothall.work import LONGEST_TASK, read_work, write_work
from dothall_host.errors import CommandError
from dothall_host.rooms.gateway import _Packet
from dothall_host.rooms.limits import LARGEST_PACKET
from dothall_host.rooms.stores.backup_file import LONGEST_LINE, read_backup
from dothall_host.rooms.validation import Outdated, read_command
from dothall_page.features.learners import stars_code
from dothall_page.features.rooms.screens.join import room_in
from dothall_page.routing import read_route
from dothall_page.state.opening_copies import LARGEST_COPY, read_file
from dothall_page.state.room.class_names import ClassNames
from dothall_page.storage.kinds import KINDS
from dothall_print.errors import BadSheet
from dothall_print.order import Order
from tests.engine.importing.test_files import zipped
from tests.engine.importing.test_roster import EXPORTS, LISTS, school
from tests.engine.lessons.test_hand_in_codes import PILES
from tests.support.paths import SAVES
from tests.support.simulated_pupils import Simulated


class Reader(NamedTuple):
    name: str
    read: Callable[[Any], object]
    #: These are valid inputs, as text or bytes. The first is of the usual size.
    examples: Sequence[str | bytes]
    #: It may refuse an input with these, and must raise nothing else.
    errors: tuple[type[Exception], ...]
    #: It refuses or ignores whatever is past this many characters or bytes.
    limit: int
    #: This makes the reader's input from an example that has been changed.
    wrap: Callable[[Any], Any] = lambda example: example
    #: This is a valid input of about ten times the usual size, if the format can hold one. The
    #: benchmark otherwise repeats the usual one.
    tenfold: str | bytes | None = None


def _saved(name):
    return (SAVES / name).read_text("utf-8").strip()


def _utf8(text):
    return text.encode(errors="replace")


_SITE = "https://school.example/maths/"
_LESSON = json.loads(_saved("lessons-1.json"))
_OWN_LESSON = read_lesson(_LESSON["lesson"])
_LESSONS = {one.fingerprint: one for one in (*LESSONS.values(), _OWN_LESSON)}
_STARS, _PRIVATE = _saved("stars-1.txt"), _saved("private-link-2.txt")
_NAMES = _PRIVATE[_PRIVATE.index("names:") :]
_GAME = "ariadne:5x5:b3,c1,a4,b5,b2,e2"
_LINK = f"{_SITE}?help=on&rival=saver#{_GAME}"
_ADDRESSES = [
    _LINK,
    _PRIVATE,
    _STARS,
    f"{_SITE}?help%3Don%26amp;seats=you,saver%23{_GAME}?authuser=0).",
    f"{_SITE}?lesson=own#{_LESSON['lesson']}",
    f"{_SITE}?pit=play&snake=2#1-rooxoo-owoooo-ooxool",
    f"{_SITE}?puzzle=2-17&game=ariadne",
    f"{_SITE}?screen=practice&topic=sum&level=2&seed=7",
    f"{_SITE}?sheet=blank&per-page=4&title=Room+9#snake:4x4",
]
_MESSAGES = [
    f"Have a go: {_LINK} before Friday",
    f"> {_SITE}?help=on&ri\n> val=saver#ariadne:6x6:c3,\n> b2",
    f"https://www.google.com/url?q={quote(_LINK, safe='')}&sa=D",
    f"https://urldefense.com/v3/__{_LINK.replace('#', '*')}__;Iw!!abc$",
]
_TOKEN = "a" * 32
_COMMANDS = [
    {"do": "move", "turn": 3, "move": "c3"},
    {"do": "create", "token": _TOKEN, "version": VERSION, "settings": {"help": "on"}},
    {"do": "join", "token": _TOKEN, "version": VERSION, "room": "CDGHJM", "card": "3-0a1b"},
    {"do": "classes", "tokens": {"CDGHJM": _TOKEN}},
    {"do": "add-partner", "card": "3-0a1b"},
    {"do": "project", "number": 1, "task": 2, "members": [1, 4], "step": None},
]
_RECORDS = json.loads(_saved("records-1.json"))
_BACKUP = gzip.decompress((SAVES / "server-backup-1.jsonl.gz").read_bytes())
_PART_NAMES = "[Content_Types].xml", "xl/workbook.xml", "xl/worksheets/sheet1.xml", "strings.xml"
_FILES = ["copy-4-learner", "copy-4-teacher", "copy-2-learner", "copy-2-teacher", "version-1"]


def _map(width, height):
    return "\n".join([">" + "." * (width - 1), *[("..x#" * width)[:width]] * (height - 1)])


def _pit_link(width, height):
    return maps.link_of(dothall.load_pit(_map(width, height)))


def _names(count):
    return "\r\n".join(f"Zoé López {number}" for number in range(count))


def _form(count):
    rows = (f"1/2/26,{name},{_LESSON['hand-in']}" for name in _names(count).splitlines())
    return "\n".join(("Timestamp,Your name,Code", *rows))


def _parts(count):
    """Return the XML of a workbook, with a form feed between its parts."""
    names = _names(count).splitlines()
    cells = (f'<row r="{n + 1}"><c r="A{n + 1}" t="s"><v>{n}</v></c></row>' for n in range(count))
    kind = "application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml"
    return "\f".join(
        (
            f'<Types><Override PartName="/strings.xml" ContentType="{kind}"/></Types>',
            '<workbook><sheets><sheet name="Oak"/></sheets></workbook>',
            f'<sheet><dimension ref="A1:B9"/><sheetData>{"".join(cells)}</sheetData></sheet>',
            f"<sst>{''.join(f'<si><t>{name}</t></si>' for name in names)}</sst>",
        )
    )


def _workbook(parts):
    return zipped(dict(zip(_PART_NAMES, _utf8(parts).split(b"\f"), strict=False)))


def _stars(count):
    marks = {f"best/solitaire:{number}x4": number for number in range(count)}
    book = "2210" * 19 + "0111"
    return json.dumps(["bee", marks, {"puzzle/1/": [[1, count]]}, {"lang": "fr"}, book])


def _class_names(count):
    pupils = {str(number): [0, f"Pupil {number}"] for number in range(1, count + 1)}
    return json.dumps({"title": [0, "Hedgehogs"], **pupils})


def _long_file(times):
    whole = json.loads(_saved("copy-3-learner.json"))
    records = {f"{key}{n}": text for key, text in whole["records"].items() for n in range(times)}
    return json.dumps(whole | {"records": records}, indent=1)


def _long_game(moves):
    position = dothall.load("snakes:12x12")
    for _ in range(moves):
        short = (move for move in position.legal_moves() if squared_length(*move_points(move)) == 1)
        position = position.play(next(short))
    return position.code


def _long_lesson():
    """Return the most tasks, each with the most words."""
    words = (f"{number} {_SITE} {pack(str(number)) * 9}"[:100] for number in range(MOST_TASKS))
    return _OWN_LESSON._replace(tasks=tuple(PracticeTask(words=one) for one in words))


def _work(lesson, misses=0):
    """Return the text inside a hand-in code, with more misses in each round of sums."""
    work = list(Simulated(7).work(lesson))
    for number, task in enumerate(lesson.tasks):
        if getattr(task, "topic", "") == "sum":
            wrong = [str(100 + miss) for miss in range(misses)]
            rounds = (one._replace(answers=(*wrong, *one.answers)) for one in work[number].rounds)
            work[number] = work[number]._replace(rounds=tuple(rounds))
    return f"{lesson.fingerprint} 7 0 {write_work(work)}"


def _hand_in(text):
    return f"DOT1-{pack(text)}-END"


def _stars_link(text):
    return f"stars:2:{pack(text, compact=True)}z"


def _names_link(text):
    return f"names:{2 if text.startswith('{') else 1}:{pack(text)}"


def _ask(command):
    return f"21{json.dumps(['ask', command])}"


def _marked(code):
    handed_in = hand_in.HandIn.read(code)
    if lesson := _LESSONS.get(handed_in.lesson):
        work = read_work(handed_in.work, len(lesson.tasks))
        summarise(finish(mark_work(lesson, handed_in.pupil, work)))


def _opened(content):
    """Read a file, and count what it holds, as the page does to say what was added."""
    for kind, _, text in finish(read_file(content)).records:
        if kind.counted:
            kind.counted.things(kind.entries_in(text)[0])


def _record(text):
    """Read a record, given as its kind, a space and its text."""
    label, _, text = text.partition(" ")
    if kind := KINDS.get(label):
        entries, _ = kind.entries_in(text)
        kind.merged(entries, entries)


def _command(packet):
    data = _Packet(encoded_packet=packet[:LARGEST_PACKET]).data
    return read_command(data[1] if isinstance(data, list) and len(data) == 2 else None)


def _backup(content):
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "backup")).write_bytes(content)
        return sum(1 for _ in read_backup(path))


READERS = [
    Reader(
        "game code",
        dothall.load,
        [_GAME, "snake:4x4:a1-a3,a3-b3", "Solitaire : 3×3 : A1–B1; b1-b2", *_MESSAGES],
        (BadCode,),
        codes.LONGEST_CODE,
        tenfold=_long_game(47),
    ),
    Reader(
        "address",
        lambda text: read_route(read_link(text)),
        _ADDRESSES,
        (BadCode,),
        LONGEST_LINK,
        tenfold=_LINK + "".join(f"&utm_{number}=classroom" for number in range(40)),
    ),
    Reader("pasted link", find_link, [*_MESSAGES, *_ADDRESSES], (), LONGEST_LINK),
    Reader(
        "room's code or link",
        room_in,
        ["Our room is cdg-hjm.", _PRIVATE, f"{_SITE}?room=CDGHJM#card=3-0a1b"],
        (BadCode,),
        LONGEST_LINK,
    ),
    Reader("card's code", names.read_card_code, ["cdg-234-hjm"], (), names.LONGEST_TYPED),
    Reader(
        "lesson's code",
        read_lesson,
        [_LESSON["lesson"], "longer", f"{_SITE}?lesson=longer"],
        (BadCode,),
        LONGEST_LINK,
        tenfold=_long_lesson().code,
    ),
    Reader(
        "inside a lesson's code",
        read_lesson,
        [_OWN_LESSON.text, *(one.text for one in LESSONS.values())],
        (BadCode,),
        MOST_BYTES,
        wrap=lambda text: f"lesson:1:{pack(text)}",
        tenfold=_long_lesson().text,
    ),
    Reader(
        "hand-in code",
        _marked,
        [_LESSON["hand-in"]],
        (ValueError,),
        hand_in.LONGEST_READ,
        tenfold=_hand_in(_work(LESSONS["longer"], 90)),
    ),
    Reader(
        "inside a hand-in code",
        _marked,
        [*map(_work, _LESSONS.values())],
        (ValueError,),
        LONGEST_TASK,
        wrap=_hand_in,
        tenfold=_work(LESSONS["first-game"], 100),
    ),
    Reader(
        "Lab code",
        lab.Lab.read,
        _saved("lab-1.txt").split(),
        (BadCode,),
        lab.LONGEST_CODE,
        tenfold=lab.Lab().code.center(170),
    ),
    Reader(
        "stars link",
        stars_code.read_code,
        [_STARS, _saved("stars-2.txt")],
        (BadCode,),
        LONGEST_LINK,
        tenfold=_stars_link(_stars(250)),
    ),
    Reader(
        "inside a stars link",
        stars_code.read_code,
        [_stars(30), unpack(_STARS.rpartition(":")[2], compact=True)],
        (BadCode,),
        stars_code.MOST_BYTES,
        wrap=_stars_link,
        tenfold=_stars(300),
    ),
    Reader(
        "private link's names",
        ClassNames.read,
        [_NAMES],
        (BadCode,),
        LONGEST_LINK,
        tenfold=_names_link(_class_names(200)),
    ),
    Reader(
        "inside those names",
        ClassNames.read,
        [_class_names(30), "3\nHedgehogs\nAna López\nBen Ross"],
        (BadCode,),
        MOST_BYTES,
        wrap=_names_link,
        tenfold=_class_names(300),
    ),
    Reader(
        "pit link",
        maps.read_link,
        [_pit_link(19, 19), "1-rooxoo-owoooo-ooxool"],
        (BadCode,),
        maps.LONGEST_LINK,
        tenfold=_pit_link(60, 60),
    ),
    Reader(
        "pit map",
        dothall.load_pit,
        [
            _map(19, 19),
            "My map\n>\t\tx\n#\t\n\t\t<\n\nBy Ana",
            "|>|.|\n|-|-|\n|x|.|",
            "1. >.x\n2. x..",
        ],
        (BadCode,),
        map_text.LONGEST_TEXT,
        tenfold=_map(60, 60),
    ),
    Reader(
        "class list",
        dothall.load_roster,
        [school("A", 8), *LISTS.values(), *(one[:1000] for one in EXPORTS.values())],
        (BadCode,),
        LONGEST_TEXT,
        tenfold=school("A", 80),
    ),
    Reader(
        "class list's file",
        dothall.load_roster,
        [
            _names(8).encode("cp1252"),
            _names(8).encode("utf-16"),
            _workbook(_parts(8)),
            zipped({"a": "Ana"}),
        ],
        (BadCode,),
        LONGEST_TEXT,
        tenfold=_names(80).encode("cp1252"),
    ),
    Reader(
        "inside a workbook",
        dothall.load_roster,
        [_parts(8)],
        (BadCode,),
        LONGEST_TEXT,
        wrap=_workbook,
        tenfold=_parts(80),
    ),
    Reader(
        "pasted codes",
        lambda text: PastedCodes(text, [NamedCode("Ana", _LESSON["hand-in"])]).codes(),
        [
            _form(30),
            *(pile.format(_LESSON["hand-in"], "DOT1 - AB=\nCD - END") for pile in PILES.values()),
            _saved("moodle-export-1.txt"),
        ],
        (BadCode,),
        LONGEST_TEXT,
        tenfold=_form(300),
    ),
    Reader("pit queue", read_queue, ["JBB JJB bjb"], (IllegalMove,), 10 * LONGEST_QUEUE),
    Reader(
        "sheet's options",
        lambda text: Order.read(dothall.load(_GAME), read_link(text).query),
        [f"?sheet=puzzles&grade=2&pages=30&seed=4&title=Salle+e\u0301&with=rules&site={_SITE}"],
        (BadSheet,),
        LONGEST_LINK,
    ),
    Reader(
        "learner's or teacher's file",
        _opened,
        [_saved(f"{name}.json") for name in _FILES],
        (BadCode,),
        LARGEST_COPY,
        wrap=_utf8,
        tenfold=_long_file(10),
    ),
    Reader(
        "stored record",
        _record,
        [f"{label} {json.dumps(one['forms'][0])}" for label, one in _RECORDS.items()],
        (),
        LARGEST_COPY,
        tenfold="marks.1 " + json.dumps({f"puzzle/1/{number}": 1 for number in range(32)}),
    ),
    Reader(
        "message to the server",
        _command,
        [*map(_ask, _COMMANDS)],
        # Socket.IO's own reader raises ValueError, and the server then drops the packet.
        (Refused, Outdated, ValueError),
        LARGEST_PACKET,
        tenfold=_ask({"do": "classes", "tokens": {f"CDGHJ{n}": _TOKEN for n in range(10)}}),
    ),
    Reader(
        "server's backup",
        _backup,
        [_BACKUP],
        (CommandError,),
        LONGEST_LINE,
        wrap=lambda lines: gzip.compress(lines, 1),
        tenfold=_BACKUP + _BACKUP.partition(b"\n")[2] * 9,
    ),
]
