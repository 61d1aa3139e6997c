"""In this part of a report, the teacher matches a code to a pupil, or takes it from one."""

from dothall.core.markup import Content, Markup, tag
from dothall.core.words import labelled, say
from dothall.reports.report import Pupil
from dothall.rooms.names import own_alias, spoken_name
from dothall_page.actions import Action
from dothall_page.features.reports.class_marks import ClassMarks
from dothall_page.features.reports.evidence import Evidence
from dothall_page.features.reports.findings import Findings
from dothall_page.features.reports.matches import Code, Member
from dothall_page.features.reports.report_parts import called
from dothall_page.routing import Visit
from dothall_page.widgets.controls import button
from dothall_page.widgets.portraits import portrait


class MatchingAction(Action):
    once = True


class ToggleCodesOf(MatchingAction):
    key: int


class PickFromClass(MatchingAction):
    record: str


class MatchCodesTo(MatchingAction):
    record: str
    member: int


class UnmatchCode(MatchingAction):
    #: This is the code's place among the pupil's codes.
    place: int


class UndoMatch(MatchingAction):
    pass


class Matching:
    def __init__(self, visit: Visit, evidence: Evidence) -> None:
        self._visit, self._evidence = visit, evidence
        #: These are the key of the row that is open, and the class whose pupils it offers.
        self._open: int | None = None
        self._record = ""
        #: These codes were matched last, and Undo unmatches them.
        self._matched: list[Code] = []

    def act(self, action: MatchingAction) -> None:
        evidence = self._evidence
        assert evidence.findings
        codes = [] if self._open is None else evidence.findings.codes.get(self._open, [])
        match action:
            case ToggleCodesOf(key):
                self._open = None if key == self._open else key
            case PickFromClass(record):
                self._record = record
            case MatchCodesTo(record, member):
                self._open, self._matched = None, codes
                evidence.match(codes, Member(record, member))
                done = say("Matched. Their later codes will count for that pupil too.")
                self._visit.tell(done, UndoMatch(), say("Undo that"))
            case UnmatchCode(place):
                self._open = None
                evidence.match(codes[place : place + 1], None)
            case UndoMatch():
                evidence.match(self._matched, None)

    def for_row(self, findings: Findings, named: bool, pupil: Pupil) -> tuple[Content, Content]:
        """Return the button for a row that has codes, and the panel under it if it is open."""
        codes, matched = findings.codes.get(pupil.key, []), findings.in_class(pupil.key)
        # A listed pupil's paper is put right where it was entered.
        if all(matched and code.entry.is_from_paper for code in codes) or not self._classes:
            return None, None
        is_open = pupil.key == self._open
        label, name = say("Codes") if matched else say("Match"), called(pupil, named)
        opener = button(
            label,
            ToggleCodesOf(pupil.key),
            cls=None if matched else "main",
            aria_expanded=str(is_open).lower(),
            aria_label=labelled(label, name),
        )
        if not is_open:
            return opener, None
        contents = _their_codes(codes, named) if matched else self._picker(findings, name, named)
        return opener, tag("div", contents, cls="way-out", data_reveal=pupil.key)

    @property
    def _classes(self) -> dict[str, ClassMarks]:
        return {record: one for record, one in self._evidence.classes.items() if one.aliases}

    def _picker(self, findings: Findings, sender: str, named: bool) -> Content:
        classes, own = self._classes, findings.marks.record if findings.marks else ""
        marks = classes.get(self._record) or classes.get(own) or next(iter(classes.values()))

        def tile(member: int) -> Markup:
            alias = marks.aliases[member]
            name = marks.names.get(member) if named else None
            words = tag("b", name or spoken_name(alias))
            return button((portrait(alias), words), MatchCodesTo(marks.record, member))

        members = [*marks.aliases]
        if not named:
            # The list's order would give the names away.
            members.sort(key=lambda member: spoken_name(marks.aliases[member]))
        others = (
            button(one.title, PickFromClass(record), pressed=one is marks)
            for record, one in classes.items()
        )
        return (
            tag("b", say("Which pupil is {name}?", name=sender)),
            tag("div", others, cls="choices") if len(classes) > 1 else None,
            tag("div", map(tile, members), cls="pupils tiles"),
        )


def _their_codes(codes: list[Code], named: bool) -> Content:
    """Return a line for each name and browser that this pupil's codes came from."""
    places = {(code.entry.name, code.entry.pupil): place for place, code in enumerate(codes)}
    lines = []
    for (name, seed), place in places.items():
        alias = own_alias(seed)[1]
        sender = f"{name} ({alias})" if named and name else alias
        words = tag("span", say("Handed in as {name}", name=sender))
        undo = button(say("Not this pupil"), UnmatchCode(place))
        lines.append(tag("div", words, undo, cls="choices"))
    return lines
