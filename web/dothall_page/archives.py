"""The program is shipped in archives, so that a tablet downloads only what it uses.

The page starts with `page`, and fetches each of the others when it is first needed. This table
has the code that features share, and each feature's declaration adds its own. The builder packs
the archives from it, and checks each with nothing beside it but what it needs.
"""

from collections.abc import Iterable
from typing import NamedTuple


class Archive(NamedTuple):
    #: These name packages and modules. A module goes to the archive that names it most exactly.
    holds: tuple[str, ...]
    #: It imports from these archives, besides `page`.
    needs: tuple[str, ...] = ()


ARCHIVES = {
    "page": Archive(
        (
            "dothall",
            "dothall.questions.__init__",
            "dothall.questions.attempts",
            "dothall.questions.mistakes",
            "dothall.questions.quiz",
            "dothall.questions.quiz_picture",
            "dothall.questions.topics",
            "dothall.rooms.__init__",
            "dothall.rooms.names",
            "dothall_page",
        )
    ),
    "search": Archive(
        (
            "dothall.best_scores",
            "dothall.core.search",
            "dothall.games.ariadne.puzzle_words",
            "dothall.games.ariadne.search",
            "dothall.games.snakes.search",
            "dothall_page.board.puzzle_board",
            "dothall_page.state.examples",
        )
    ),
    "learning": Archive(
        (
            "dothall.lab",
            "dothall.core.kind_files",
            "dothall.questions",
            "dothall_page.board.answering",
            "dothall_page.board.questions",
        )
    ),
    "text": Archive(("dothall.core.text_files",)),
    "encodings": Archive(("chardet",), ("text",)),
    "qr": Archive(
        (
            "dothall.core.packing",
            "dothall_page.state.spreadsheet",
            "dothall_page.widgets.portraits",
            "dothall_page.widgets.qr",
            "dothall_print.__init__",
            "dothall_print.ink",
            "dothall_print.qr",
            "segno",
        )
    ),
    "lessons": Archive(
        (
            "dothall.lessons",
            "dothall.problems",
            "dothall.reports",
            "dothall.tasks",
            "dothall_page.board.solving",
            "dothall_page.widgets.score_table",
            "dothall_page.widgets.square_table",
            "dothall_page.widgets.task_picture",
        ),
        ("qr", "search", "learning"),
    ),
    "notes": Archive(
        (
            "dothall.lessons.guidance",
            "dothall.lessons.notes",
            "dothall.lessons.unit_notes",
            "dothall.lessons.unit_pages",
        ),
        ("lessons",),
    ),
    "teaching": Archive(
        (
            "dothall.importing",
            "dothall.lessons.differences",
            "dothall.lessons.names_in_words",
            "dothall.reports.examples",
            "dothall.reports.growth",
            "dothall.reports.markbook",
            "dothall.reports.paper",
            "dothall.reports.rating",
            "dothall.reports.report",
            "dothall.reports.tomorrow",
            "dothall_page.state.own_lessons",
            "dothall_page.widgets.lesson_cover",
            "dothall_page.widgets.name_grid",
        ),
        ("notes", "text"),
    ),
    "workbooks": Archive(("dothall.importing.files", "xlsx2csv"), ("encodings", "teaching")),
    "online": Archive(
        (
            "dothall.rooms.patches",
            "dothall.rooms.protocol",
            "dothall.rooms.replies",
            "dothall.rooms.views",
            "dothall_page.state.room",
            "dothall_page.widgets.rooms",
        ),
        ("qr",),
    ),
    "classes": Archive(
        ("dothall_page.state.room.calendar_days", "dothall_page.state.room.class_commands"),
        ("online", "teaching"),
    ),
}
#: The page needs these files under static/ before it is ready.
AT_START = ("python.wasm", "runtime.js", "pyscript.js", "memory.wasm", "stdlib.wasm", "page.wasm")
#: These are large and few people need them, so the offline copy has them only once they are used.
WHEN_A_FILE_IS_OPENED = ("encodings.wasm", "workbooks.wasm")
#: Only the server runs these packages and modules, apart from any module that an archive names.
NOT_SHIPPED = ("dothall.lessons.merging", "dothall.rooms")


def add_to_archive(name: str, modules: Iterable[str], needs: tuple[str, ...]) -> None:
    """Put modules in an archive, which is begun if there is none of that name."""
    old = ARCHIVES.get(name, Archive(()))
    ARCHIVES[name] = Archive((*old.holds, *modules), old.needs + needs)


def with_needs(names: Iterable[str]) -> list[str]:
    """Return these archives and all that they need, each after its needs."""
    found: list[str] = []
    for name in names:
        found += with_needs(ARCHIVES[name].needs)
        found.append(name)
    return list(dict.fromkeys(found))


def archive_of(module: str) -> str | None:
    while module and module not in NOT_SHIPPED:
        for name, archive in ARCHIVES.items():
            if module in archive.holds:
                return name
        module = module.rpartition(".")[0]
    return None
