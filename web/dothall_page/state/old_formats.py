"""This module converts what earlier releases stored, in the browser and in files, to records.

Most of it carried no time. It is stamped with how often its key has been migrated, so that an old
tab's later write outweighs its earlier one, and anything done in this release outweighs both.
"""

import re
from collections.abc import Callable
from typing import Any

from dothall.core.safe_json import read_json, read_json_object
from dothall.work import read_work
from dothall_page.state.games.save_format import checked_game, checked_timeline, game_of, is_legal
from dothall_page.state.lesson_work import work_entries
from dothall_page.state.progress import played_together
from dothall_page.state.records import device, learner, teacher
from dothall_page.storage.copies import Record
from dothall_page.storage.kinds import (
    KINDS,
    MALFORMED,
    Entries,
    Kind,
    require,
    short_name,
    to_json,
    typed,
    whole_number,
)

_BASE_32 = "abcdefghijklmnopqrstuvwxyz234567"


class NewerFormat(ValueError):
    """A later release wrote the text."""


class Converter:
    """This collects the records in some old texts. Damage to one entry costs only that entry."""

    def __init__(self, stamp: int = 0, now: int = 0, learner: str = "") -> None:
        """`now` is the time in milliseconds, and `learner` is the id of the keys' owner."""
        self._stamp, self._now, self._learner = stamp, now, learner
        #: These are the entries collected so far, by the kind and name of their record.
        self.records: dict[tuple[Kind, str], Entries] = {}
        self.damaged = self.newer = False

    def key(self, key: str, read: Callable[[str], str | None]) -> None:
        """Convert one key of `localStorage`. `read` gives any key of the same learner."""
        family, _, name = re.sub(r"\.1(?=\.|$)", "", key, count=1).partition(".")
        if key.startswith("games."):
            name = key.partition(".")[2]
        text = read(key) or ""
        converters: dict[str, Callable[[], None]] = {
            "save": lambda: self.save(read_json(text)),
            "games": lambda: self._own_timeline(name, read_json(text)),
            "pupil": lambda: self._add(learner.SEEDS, {text: self._stamp}),
            "work": lambda: self._work(name, text),
            "pit-games": lambda: self._each(read_json(text), self._pit_game),
            "pit-maps": lambda: self._each(read_json(text), self._pit_map),
            "lessons": lambda: self._each(dict.fromkeys(text.split()), self._lesson),
            "hand-ins": lambda: self._report(name, text),
            "print": lambda: self._add_stamped(teacher.PRINTING, read_json(text)),
            "learners": lambda: self._each(read_json(text), self._picture),
            "playing": lambda: self._add_stamped(device.LAST_LEARNER, {"id": text}),
            "unsent": lambda: self._add_stamped(KINDS["unsent.1"], {short_name(text): text}, name),
        }
        if family in ("seats", "classes", "names"):
            self._attempt(read_json, text)
            self._rooms(
                *(read_json_object(read(f"{one}.1")) for one in ("seats", "classes", "names"))
            )
        elif family in converters:
            self._attempt(converters[family])

    def tab_key(self, key: str, read: Callable[[str], str | None]) -> None:
        """Convert one key of `sessionStorage`."""
        text = read(key) or ""
        if key == "playing.1":
            self._add_stamped(device.PLAYING, {"id": text})
        elif key == "names-hidden.1":
            self._add_stamped(device.NAMES_HIDDEN, {"hidden": True})
        elif key.startswith("work.1."):
            self._attempt(self._work, key.removeprefix("work.1."), text, KINDS["tried-work.1"])
        elif key == "borrowed.1":
            names = read_json_object(read("names.1"))
            for room, token in read_json_object(text).items():
                self._attempt(self._class, device.BORROWED, room, token, names.get(room))

    def save(self, fields: Any) -> None:
        """Convert a save or a file of version 1, or raise one of MALFORMED if it is not one."""
        _check_version(fields)
        self._attempt(self._add, learner.MARKS, fields.get("progress"))
        self._attempt(self._add_stamped, learner.SETTINGS, fields.get("settings"))
        timelines = self._attempt(typed, fields.get("timelines"), list) or []
        for place, timeline in enumerate(reversed(timelines), 1):
            # The first release kept them in order, with no times.
            stamp = max(self._now - 100 * len(timelines), 0) + 100 * place
            self._attempt(self._replayed_timeline, timeline, stamp)

    def class_file(self, fields: Any) -> None:
        """Convert a class's file of version 1, or raise one of MALFORMED if it is not one."""
        _check_version(fields, "dothall-class")
        room, token = fields["room"], learner.token(fields["token"])
        require(re.fullmatch(r"[A-Z0-9]{1,19}", room))
        self._class(teacher.CLASSES, teacher.class_record_name(room, token), token, fields)

    def merged_records(self) -> list[Record]:
        return [Record(*key, to_json(entries)) for key, entries in self.records.items()]

    def _attempt(self, convert: Callable[..., Any], *arguments: object) -> Any:
        """Return what `convert` returns or, if it meets damage, note that and return None."""
        try:
            return convert(*arguments)
        except MALFORMED as error:
            self.damaged, self.newer = True, self.newer or isinstance(error, NewerFormat)
            return None

    def _each(self, table: Any, convert: Callable[[str, Any, int], None]) -> None:
        for place, (name, value) in enumerate(dict.items(table)):
            self._attempt(convert, name, value, place)

    def _add(self, kind: Kind, entries: Any, name: str = "") -> None:
        valid, damaged = kind.entries_in(to_json(typed(entries, dict)))
        self.damaged |= damaged
        if valid:
            held = self.records.setdefault((kind, name), {})
            held |= kind.merged({entry: held[entry] for entry in valid if entry in held}, valid)

    def _add_stamped(self, kind: Kind, contents: Any, name: str = "") -> None:
        self._add(kind, {entry: [self._stamp, one] for entry, one in dict.items(contents)}, name)

    def _picture(self, id: str, picture: Any, place: int) -> None:
        require(re.fullmatch(r"([0-9a-f]{8})?", id))
        self._add_stamped(device.LEARNERS, {id: [picture, place]})

    def _own_timeline(self, name: str, fields: Any) -> None:
        _check_version(fields)
        self._timeline(name, fields, self._attempt(whole_number, fields.get("changed")) or 0)

    def _replayed_timeline(self, fields: Any, stamp: int) -> None:
        """Convert a save's timeline. It may not say which games are over, so each is replayed."""

        def replayed(game: Any) -> Any:
            saved = game_of(checked_game({**game, "finished": False}))
            require(is_legal(saved))
            return game | {"finished": saved.position.over}

        games = [self._attempt(replayed, game) for game in typed(fields["sittings"], list)]
        self._timeline(short_name(games), fields | {"sittings": games}, stamp)

    def _timeline(self, name: str, fields: Any, stamp: int) -> None:
        timeline = checked_timeline(fields)
        self.damaged |= timeline != {"at": fields.get("at"), "sittings": fields["sittings"]}
        self._add(learner.TIMELINES, {"timeline": [stamp, timeline]}, name)
        for age, game in enumerate(reversed(timeline["sittings"])):
            if game["played"] and game["moves"]:
                way = short_name(game["board"], game["seats"], game["moves"])
                self._add(
                    learner.SAVED_GAMES, {way: [max(stamp - age, 0), game]}, str(game["seed"])
                )
                self._add(learner.MARKS, played_together(game_of(game)))

    def _work(self, name: str, text: str, kind: Kind | None = None) -> None:
        kind = kind or (learner.CLASS_WORK if name.count(".") > 1 else learner.WORK)
        self._add(kind, work_entries(read_work(text, text.count("|") + 1)), name)

    def _in_order(self, place: int) -> int:
        """Return a stamp that keeps the order of a short list."""
        return 100 * self._stamp + place

    def _pit_game(self, name: str, game: Any, place: int) -> None:
        self._add(KINDS["pit-game.1"], {str(game["seed"]): [self._in_order(place), game]}, name)

    def _pit_map(self, link: str, texts: Any, place: int) -> None:
        entries = {"map": [self._in_order(place), [link, texts]]}
        self._add(KINDS["pit-map.1"], entries, short_name(link, texts[-1]))

    def _lesson(self, code: str, _: None, place: int) -> None:
        # A code begins with its lesson's fingerprint, which spares downloading the lessons' reader.
        require(re.fullmatch(r"lesson:1:[a-z2-7]{8,}", code))
        bits = "".join(f"{_BASE_32.index(letter):05b}" for letter in code[9:16])
        lesson = {"lesson": [0, [code, self._now + place, False]], "kept": [self._stamp, True]}
        self._add(teacher.LESSONS, lesson, f"{int(bits[:32], 2):08x}")

    def _report(self, name: str, text: str) -> None:
        heading, _, rest = text.partition("\n")
        (begun, code), rows = heading.split(), typed(read_json(rest), list)
        came_as = [row[6] if row[6:] else None for row in rows]
        slips = [
            (row[0] if was is None else was, row[1]) for row, was in zip(rows, came_as, strict=True)
        ]
        entries = {}
        for place, (entry, row) in enumerate(zip(teacher.hand_in_names(slips), rows, strict=True)):
            mended = row[2] == "removed" or came_as[place] is not None
            entries[entry] = [2 * self._stamp + mended, self._stamp, [place, typed(row, list)]]
        head = {"lesson": [0, [code, int(begun)]], short_name(text): [self._stamp, True]}
        self._add(teacher.REPORTS, head, name)
        self.records[KINDS["hand-ins.1"], name] = entries

    def _rooms(self, seats: Entries, classes: Entries, names: Entries) -> None:
        for room, token in seats.items():
            if room not in classes and room not in names:
                self._add_stamped(learner.PASSES, {room: token})
                # The first release had one learner, and did not note which tokens were a teacher's.
                if not self._learner:
                    self._add_stamped(teacher.UNSORTED_TOKENS, {room: token})
        for room in (classes.keys() & seats.keys()) | names.keys():
            name = teacher.class_record_name(room, seats.get(room, ""))
            self._attempt(self._class, teacher.CLASSES, name, seats.get(room), names.get(room))
            self._add_stamped(device.CONTROL, {room: [self._learner, name]})
            self._add_stamped(device.LINKS_KEPT, {room: classes.get(room) is True})

    def _class(self, kind: Kind, name: str, token: Any, names: Any) -> None:
        if token:
            self._add(kind, {"token": [0, token]}, name)
        if names:
            self._add(
                kind, teacher.class_entries(names["title"], names["pupils"], names["edits"]), name
            )


def _check_version(fields: Any, field: str = "dothall") -> None:
    if typed(fields[field], int) > 1:
        raise NewerFormat
    require(fields[field] == 1)
