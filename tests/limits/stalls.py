"""Each of these inputs once stalled its reader, or filled the memory."""

import json

from dothall.core.packing import pack
from tests.support.paths import SAVES


def _stars(start, first):
    text = json.dumps(["bee", {}, {start: [[first, 20_000]]}, {}], separators=(",", ":"))
    return f"stars:1:{pack(text, compact=True)}z"


def _file_with_a_game_of(moves):
    whole = json.loads((SAVES / "copy-3-learner.json").read_bytes())
    name = next(name for name in whole["records"] if name.startswith("game."))
    record = whole["records"][name].replace('"a1-b2"', ",".join(['""'] * moves))
    return json.dumps(whole | {"records": {name: record}})


#: Each has the name of its reader in READERS, and an input as that reader's examples are.
STALLS = {
    "an unclosed string of escaped quotes": (
        "lesson's code",
        "lesson:1:" + pack('"' + '\\"' * 24_900),
    ),
    "spaces before a lesson": ("lesson's code", " " * 49_000 + "longer"),
    "a long key times a long run": ("stars link", _stars("a" * 190_000, 1)),
    "a long number times a long run": ("stars link", _stars("puzzle/1/", 10**4000)),
    "spaces in a stars link": ("stars link", " " * 49_000 + "stars"),
    "spaces after a link": ("pasted link", "https://a/#b:" + " " * 49_000),
    "brackets after an address": ("address", "#" + ")" * 1_000_000),
    "one wide row and many short ones": ("pit map", ">" + "\t" * 35_000 + "\nx\tx" * 999),
    "a name of open brackets": ("pasted codes", "Name,Code\n" + "[1:1" * 1000 + ",DOT1-AAAA-END"),
    "a list of 2 MB": ("class list", "Ana Lopez\n" * 200_000),
    "spaces in a list": ("class list", "Ana" + " " * 100_000 + "Lopez"),
    "a run of accents in a list": ("class list", "Ana" + "\u0301\u0316" * 50_000),
    "empty lines after a code": ("pasted codes", "DOT1-AAAA-END" + "\n" * 1_900_000),
    "an old file with a game of 100,000 moves": (
        "learner's or teacher's file",
        (SAVES / "version-1.json").read_text().replace('"e2"', ",".join(['"e2"'] * 100_000)),
    ),
    "a game of 30,000 moves": ("learner's or teacher's file", _file_with_a_game_of(30_000)),
}
