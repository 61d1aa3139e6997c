"""This module finds which pupil each hand-in code is from. CODE_MATCHES must have been fetched.

A code's sender is the name that it has together with the browser that it was made in. Neither is
enough alone, since a school's tablet changes hands and two children can share a first name.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Set
from typing import NamedTuple

from dothall.lessons.follow_ups import idea_of
from dothall.lessons.lesson import Lesson
from dothall.reports.markbook import Entry, may_be_one_pupil, plain_name
from dothall_page.features.reports.class_marks import ClassMarks, controlled_classes
from dothall_page.features.reports.markbooks import Markbook, Markbooks
from dothall_page.features.reports.records import CODE_MATCHES, HAND_INS
from dothall_page.state.migration import discard_old_keys
from dothall_page.storage.kinds import Entries, checksum
from dothall_page.storage.store import Store


class Member(NamedTuple):
    #: The class's records are stored under this name.
    record: str
    number: int


_NOBODY = Member("", 0)


class Code(NamedTuple):
    lesson: Lesson
    entry: Entry
    #: Its lesson's first code was taken at this time, in seconds since 1970. A follow-up is done
    #: on many days, so each of its codes has its own time.
    begun: int
    #: Whether another code that counts in its lesson has the same name.
    has_namesake: bool
    #: This is None unless the code is matched to a pupil.
    member: Member | None


class _Match(NamedTuple):
    member: Member
    #: Whether the same name from another browser is taken for the same child.
    by_name: bool


class Matches:
    def __init__(self, store: Store, classes: Mapping[str, ClassMarks]) -> None:
        """Read the stored matches. One to a class that is not among these is ignored, but kept."""
        self._store = store
        self._known = {record for record, one in classes.items() if one.kept_at}
        self._listed: dict[str, list[Member]] = defaultdict(list)
        for one in classes.values():
            for number, name in one.names.items():
                self._listed[plain_name(name)].append(Member(one.record, number))
        #: The keys are the checksum of a name, and then a seed.
        self._matches: dict[str, dict[int, _Match]] = defaultdict(dict)
        for sender, (record, number, by_name) in store.contents(CODE_MATCHES).items():
            if record in self._known or not record:
                name, _, seed = sender.partition(".")
                self._matches[name][int(seed)] = _Match(Member(record, number), by_name)

    def codes_in(self, books: Iterable[Markbook]) -> list[Code]:
        """Return every entry with its pupil, and remember the matches that a class list makes.

        Those then outlast a change to the list, such as the pupil's leaving it.
        """
        codes, found = [], Entries()
        for book in books:
            sent = (one for one in book.entries if one.summary and not one.is_from_paper)
            names = Counter(plain_name(entry.name) for entry in sent)
            times = book.times if idea_of(book.lesson) else [book.begun] * len(book.entries)
            for entry, time in zip(book.entries, times, strict=True):
                name = plain_name(entry.name)
                has_namesake = bool(name) and names[name] > 1
                if match := self._matches[checksum(name)].get(entry.pupil):
                    member = match.member if match.member != _NOBODY else None
                elif member := self._on_one_list(name):
                    found |= {_sender(entry): [*member, True]} if entry.summary else {}
                else:
                    member = None if has_namesake else self._known_by_name(name)
                codes.append(Code(book.lesson, entry, time, has_namesake, member))
        # These get the earliest time that will do, so that they never outweigh a teacher's choice.
        stored = self._store.read(CODE_MATCHES)
        stamped = {sender: [stored.get(sender, [-1])[0] + 1, found[sender]] for sender in found}
        self._store.add(CODE_MATCHES, stamped)
        return codes

    def match(self, codes: list[Code], member: Member | None) -> None:
        """Say whose these codes and their senders' later ones are or, with None, are not."""
        shared = any(code.has_namesake for code in codes)
        for sender, entry in {_sender(code.entry): code.entry for code in codes}.items():
            by_name = bool(member and not shared and self._is_only(plain_name(entry.name), member))
            self._store.put(CODE_MATCHES, sender, [*(member or _NOBODY), by_name])

    def _on_one_list(self, name: str) -> Member | None:
        members = self._listed.get(name, []) if name else []
        return members[0] if len(members) == 1 and members[0].record in self._known else None

    def _known_by_name(self, name: str) -> Member | None:
        """Return the pupil whom this name has meant from every other browser, if there is one."""
        match [*{*self._matches[checksum(name)].values()}]:
            case [_Match(member, by_name=True)] if self._is_only(name, member):
                return member
        return None

    def _is_only(self, name: str, member: Member) -> bool:
        """Whether this is a name, and could be that of no other pupil on her lists."""
        others = (listed for listed, members in self._listed.items() if members != [member])
        return bool(name) and not any(may_be_one_pupil(name, other) for other in others)


def erase_codes(store: Store, members: Set[Member]) -> None:
    """Delete the codes that are matched to these pupils, with the names that came with them."""

    def with_the_matches(_: bool) -> None:
        matched = (Member(*match[:2]) for match in store.contents(CODE_MATCHES).values())
        if not members.isdisjoint(matched):
            store.fetch([HAND_INS], with_the_codes)

    def with_the_codes(whole: bool) -> None:
        books, matches = Markbooks(store), Matches(store, controlled_classes(store))
        for book in books.every() if whole else ():
            others = [code.entry for code in matches.codes_in([book]) if code.member not in members]
            if len(others) < len(book.entries):
                books.keep(book, others)
                discard_old_keys(store, f"hand-ins.1.{book.lesson.fingerprint}")
        store.save()

    store.fetch([CODE_MATCHES], with_the_matches)


def _sender(entry: Entry) -> str:
    return f"{checksum(plain_name(entry.name))}.{entry.pupil}"
