"""This module turns a class's marks and the hand-in codes into the rows of one report."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import count, groupby
from typing import NamedTuple

from dothall.lessons.follow_ups import idea_of
from dothall.lessons.lesson import Lesson
from dothall.reports.growth import Growth
from dothall.reports.markbook import Entry, may_be_one_pupil, plain_name
from dothall.reports.report import Pupil
from dothall.reports.summary import Summary, combined
from dothall.reports.tomorrow import NextStep, Piece, closing_score, next_step
from dothall.rooms.names import own_alias, spoken_name
from dothall.work import PAPER, LessonWork, read_work
from dothall_page.features.reports.class_marks import AssignmentMarks, ClassMarks
from dothall_page.features.reports.matches import Code

#: A summary's `versions` has this for a paper sheet that has been entered only in part.
UNFINISHED = "unfinished"


class SubmittedWork(NamedTuple):
    """This is one pupil's work on one lesson, from their class or from a code."""

    lesson: Lesson
    seed: int
    work: LessonWork

    @classmethod
    def read(cls, lesson: Lesson, seed: int, work: str) -> "SubmittedWork":
        return cls(lesson, seed, read_work(work, len(lesson.tasks)))


class Findings(NamedTuple):
    #: This is None in a report on all lessons together.
    lesson: Lesson | None
    #: This is None if the teacher has no class.
    marks: ClassMarks | None
    #: These are the class's assignments that are in the report.
    assignments: list[AssignmentMarks]
    #: The class's pupils come first, and then the senders of codes that are not matched.
    pupils: list[Pupil]
    #: These codes count in each pupil's row, by the pupil's key.
    codes: Mapping[int, list[Code]]
    #: The teacher needs to look at these hand-ins.
    troubles: Sequence[Entry]
    #: These are the lesson's hand-ins that count for anyone, by seed.
    counted: Mapping[int, Entry]
    #: This many of the lesson's codes count in her other classes.
    elsewhere: int
    #: By their key, this has each pupil who sat a first or a last check.
    growth: Mapping[int, Growth] = {}
    #: This says what each pupil needs next, by their key.
    next_steps: Mapping[int, NextStep] = {}

    @property
    def number(self) -> int:
        """The number of the assignment, if the report is on just one. Otherwise it is 0."""
        return self.assignments[0].number if self.lesson and self.assignments else 0

    def in_class(self, key: int) -> bool:
        return bool(self.marks and key in self.marks.aliases)

    def class_work(self, key: int) -> list[Summary]:
        """Return what a pupil did in the class itself, live or as homework."""
        given = (one.summaries or {} for one in self.assignments if self.in_class(key))
        return [summaries[key] for summaries in given if key in summaries]

    def codes_with_work(self, key: int) -> list[Code]:
        """Return a pupil's codes, without the paper sheets that have not been entered in full."""
        return [code for code in self.codes.get(key, ()) if not _is_unfinished_sheet(code)]

    def pieces(self, key: int) -> list[Piece]:
        """Return a pupil's work on each lesson. Codes share the date of their class's lesson."""
        dates = {one.lesson: (one.set_at, one.number) for one in self.assignments}
        pieces = [
            Piece(one.lesson, (one.set_at, one.number), one.summaries[key])
            for one in self.assignments
            if self.in_class(key) and one.summaries and key in one.summaries
        ]
        for lesson, entry, begun, _, _ in self.codes_with_work(key):
            when = (begun, 0) if idea_of(lesson) else dates.get(lesson, (begun, 0))
            pieces += [Piece(lesson, when, entry.summary)] if entry.summary else []
        return pieces

    def keys_in(self, wider: "Findings") -> dict[int, int]:
        """Return each pupil's key in a report that has all of this one's codes, and more."""
        rows = {(c.lesson, c.entry.pupil): key for key, codes in wider.codes.items() for c in codes}
        return {pupil.key: pupil.key for pupil in self.pupils} | {
            key: rows[codes[0].lesson, codes[0].entry.pupil]
            for key, codes in self.codes.items()
            if not self.in_class(key)
        }


def findings_of(
    lesson: Lesson | None,
    marks: ClassMarks | None,
    assignments: list[AssignmentMarks],
    codes: Sequence[Code],
) -> Findings:
    """Make a report's rows. `codes` are all those of the lesson or, with no lesson, of any."""
    record, aliases = (marks.record, marks.aliases) if marks else ("", {})
    here = [
        code
        for code in codes
        if not code.member or (code.member.record == record and code.member.number in aliases)
    ]
    matched: dict[int, list[Code]] = {}
    for code in here:
        if code.member and code.entry.summary:
            matched.setdefault(code.member.number, []).append(code)
    unmatched = _by_sender([c for c in here if c.entry.summary and not c.member], aliases)
    pupils = _class_rows(marks, assignments, matched) if marks and (assignments or matched) else []
    if lesson and idea_of(lesson):
        pupils = [pupil for pupil in pupils if pupil.summary]
    counting = [code for code in codes if lesson and code.entry.summary]
    pupils += _code_rows(unmatched)
    return Findings(
        lesson,
        marks,
        assignments,
        pupils,
        matched | unmatched,
        _troubles([code.entry for code in here]) if lesson else [],
        {code.entry.pupil: code.entry for code in counting},
        sum(bool(code.member and code.member.record != record) for code in counting),
        {pupil.key: growth for pupil in pupils if any(growth := Growth.of(pupil.summary))},
    )


def with_first_checks(findings: Findings, wider: Findings) -> Findings:
    """Give each pupil their first check from a report that also has the lessons with that.

    A row with no name takes the one that it has there, so that she sees whose check it was given.
    """
    keys, names = findings.keys_in(wider), {pupil.key: pupil.name for pupil in wider.pupils}
    pupils, growth = [], {}
    for pupil in findings.pupils:
        key = keys[pupil.key]
        pupils.append(pupil._replace(name=pupil.name or names.get(key, "")))
        first = wider.growth.get(key, Growth()).first
        if any(both := Growth(first, Growth.of(pupil.summary).last)):
            growth[pupil.key] = both
    return findings._replace(pupils=pupils, growth=growth)


def with_next_steps(findings: Findings, wider: Findings) -> Findings:
    """Plan for each pupil, given a report that also has the follow-ups."""
    coded = {idea_of(code.lesson) for key in wider.codes for code in wider.codes_with_work(key)}
    followed = any(coded) or any(idea_of(one.lesson) for one in wider.assignments)
    keys, steps = findings.keys_in(wider), {}
    for pupil in findings.pupils:
        pieces = wider.pieces(keys[pupil.key]) if followed or not findings.lesson else []
        steps[pupil.key] = next_step(findings.lesson, pupil.summary, pieces)
    # Paper and links leave no trace of who was given them, but only of whose answers are in.
    for key, step in steps.items():
        if step.needs and step.needs[0] in coded - step.outcomes.keys():
            steps[key] = step._replace(outcomes={**step.outcomes, step.needs[0]: "none-in"})
    return findings._replace(next_steps=steps)


def _class_rows(
    marks: ClassMarks, assignments: list[AssignmentMarks], matched: Mapping[int, list[Code]]
) -> list[Pupil]:
    """Make the class's rows. A code joins the latest work on its lesson, so that it counts once."""
    latest = {one.lesson: one.number for one in assignments}
    by_codes_alone = (
        code for codes in matched.values() for code in codes if code.lesson not in latest
    )
    lessons: dict[int | Lesson, Lesson] = {one.number: one.lesson for one in assignments}
    lessons |= {code.lesson: code.lesson for code in by_codes_alone}
    for_all = _tasks_in(one for one in lessons.values() if not idea_of(one))
    follow_ups = {key: lesson for key, lesson in lessons.items() if idea_of(lesson)}
    given = {one.number: one.summaries or {} for one in assignments}
    rows = []
    for member, alias in marks.aliases.items():
        work: dict[int | Lesson, list[Summary]] = {
            number: [summaries[member]]
            for number, summaries in given.items()
            if member in summaries
        }
        for code in matched.get(member, ()):
            work.setdefault(latest.get(code.lesson, code.lesson), []).extend(_summaries([code]))
        summary = combined(map(_of_one_lesson, work.values())) if work else None
        name = marks.names.get(member, "")
        tasks = for_all + _tasks_in(lesson for key, lesson in follow_ups.items() if key in work)
        rows.append(Pupil(member, spoken_name(alias), alias, name, summary, tasks))
    return rows


def _of_one_lesson(tries: list[Summary]) -> Summary:
    """Combine tries at one lesson. Each had its own questions, but the tasks were the same."""
    if len(tries) == 1:
        return tries[0]
    done = max(one["done"] for one in tries)
    on_paper = [one["done"] for one in tries if PAPER in one["versions"]]
    others = combined(one for one in tries if PAPER not in one["versions"])
    checked = any(answered >= asked for _, answered, asked in others["scores"].values())
    # Paper holds only the closing check, which adds to the tasks that were done on a tablet.
    return {
        **combined(tries),
        "done": done + (any(on_paper) and others["done"] > 0 and not checked),
    }


def _code_rows(senders: Mapping[int, list[Code]]) -> list[Pupil]:
    lessons = {code.lesson for codes in senders.values() for code in codes}
    for_all, rows = _tasks_in(one for one in lessons if not idea_of(one)), []
    for key, codes in senders.items():
        picture, alias = own_alias(codes[0].entry.pupil)
        work = {lesson: _summaries(own) for lesson, own in groupby(codes, lambda code: code.lesson)}
        tasks = for_all + _tasks_in(filter(idea_of, work))
        summary = combined(map(_of_one_lesson, work.values()))
        name = next((code.entry.name for code in codes if code.entry.name), "")
        rows.append(Pupil(key, alias, picture, name, summary, tasks))
    rows.sort(key=lambda pupil: (not pupil.name, (pupil.name or pupil.alias).casefold()))
    namesakes = Counter(plain_name(pupil.name) for pupil in rows if pupil.name)
    for place, pupil in enumerate(rows):
        if namesakes[plain_name(pupil.name)] > 1:
            rows[place] = pupil._replace(name=f"{pupil.name} ({pupil.alias})")
    return rows


def _by_sender(codes: list[Code], taken: Iterable[int]) -> dict[int, list[Code]]:
    """Group codes that are not matched, under keys that are not `taken`.

    Across lessons a pupil is known by name, since a school's tablet changes hands. With no name,
    they are known by their browser, or by its name if the two have only ever gone together. A
    browser also joins two forms of a name, such as "Ana" and "Ana L". Two in one lesson are never
    taken for one, unless one of them is from paper.
    """
    names: list[str] = []
    names_on: dict[int, list[str]] = defaultdict(list)
    browsers_of: Counter[str] = Counter()
    for code in codes:
        name, known = plain_name(code.entry.name), names_on[code.entry.pupil]
        if name and name not in browsers_of:
            name = next((one for one in known if may_be_one_pupil(one, name)), name)
        if name and name not in known:
            known.append(name)
            browsers_of[name] += 1
        names.append(name)
    by_name: dict[str | int, list[Code]] = defaultdict(list)
    for code, name in zip(codes, names, strict=True):
        known = names_on[code.entry.pupil]
        has_one_owner = len(known) == 1 and browsers_of[known[0]] == 1
        by_name[name or (known[0] if has_one_owner else code.entry.pupil)].append(code)
    senders: dict[int, list[Code]] = {}
    used = {*taken}
    for named in by_name.values():
        for row in _namesakes_apart(named):
            used.add(key := next(key for key in count(row[0].entry.pupil) if key not in used))
            senders[key] = row
    return senders


def _namesakes_apart(codes: list[Code]) -> list[list[Code]]:
    """Sort one name's codes into rows, each if possible into the row that has its browser."""
    rows: list[list[Code]] = []
    for _, of_a_lesson in groupby(codes, lambda code: code.lesson):
        every = [*of_a_lesson]
        paper = [code for code in every if code.entry.is_from_paper]
        waiting, free = {code.entry.pupil: code for code in every if code not in paper}, []
        for row in rows:
            if same := next((c.entry.pupil for c in row if c.entry.pupil in waiting), None):
                row.append(waiting.pop(same))
            else:
                free.append(row)
        for seed in sorted(waiting):
            if free:
                free.pop(0).append(waiting[seed])
            else:
                rows.append([waiting[seed]])
        if paper:
            rows = [rows[0] + paper, *rows[1:]] if rows else [paper]
    return rows


def _summaries(codes: Iterable[Code]) -> list[Summary]:
    """An unfinished sheet may be a tap on the wrong name, so none of its answers count."""
    summaries = []
    for code in codes:
        if summary := code.entry.summary:
            if _is_unfinished_sheet(code):
                versions = {UNFINISHED: 1} if PAPER in summary["versions"] else {}
                summary = {**combined([]), "versions": versions}
            summaries.append(summary)
    return summaries


def _is_unfinished_sheet(code: Code) -> bool:
    if not code.entry.is_from_paper:
        return False
    score = closing_score(code.lesson, code.entry.summary)
    return not (score and score.finished)


def _tasks_in(lessons: Iterable[Lesson]) -> int:
    return sum(len(lesson.tasks) for lesson in lessons)


def _troubles(entries: list[Entry]) -> list[Entry]:
    handed_in = {entry.name.casefold() for entry in entries if entry.name and entry.summary}
    return [
        entry
        for entry in entries
        if entry.trouble not in ("", "removed")
        and (entry.code or entry.name.casefold() not in handed_in)
    ]
