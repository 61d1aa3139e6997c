"""The manifest of the archives that the program is shipped in.

The page starts with `page`, and fetches each of the others when it is first needed. The builder
packs them from this table, and checks each with nothing beside it but what it needs.
"""

from collections.abc import Iterable
from typing import NamedTuple


class Archive(NamedTuple):
    #: Packages and modules. A module goes to the archive that names it most exactly.
    holds: tuple[str, ...]
    #: The archives that it imports from, besides `page`.
    needs: tuple[str, ...] = ()


ARCHIVES = {
    "page": Archive(
        (
            "dothall",
            "dothall.lessons.__init__",
            "dothall.lessons.work",
            "dothall.rooms.__init__",
            "dothall.rooms.names",
            "dothall_page",
        )
    ),
    "search": Archive(
        (
            "dothall.games.ariadne.search",
            "dothall.games.snakes.search",
            "dothall.best_scores",
            "dothall.core.search",
            "dothall_page.screens.coaching",
            "dothall_page.features.play.hints",
            "dothall_page.state.games.examples",
            "dothall_page.board.puzzle_board",
        )
    ),
    "learning": Archive(
        (
            "dothall.questions.comparing",
            "dothall.questions.exercise",
            "dothall.lab",
            "dothall.questions.marking",
            "dothall.questions.practice",
            "dothall.questions.steps_picture",
            "dothall_page.features.practice.screens.lab",
            "dothall_page.features.practice.screens.practice",
            "dothall_page.board.answering",
            "dothall_page.board.exercise_stage",
        )
    ),
    "text": Archive(("dothall.core.text_files",)),
    "pit": Archive(
        (
            "dothall.games.pit",
            "dothall_page.screens.pit",
            "dothall_page.features.pit.screens.pit_rules",
            "dothall_page.features.pit.saves",
            "dothall_page.board.pit_board",
            "dothall_page.features.pit.queue_row",
        )
    ),
    "pit-map": Archive(
        (
            "dothall.games.pit.drawing",
            "dothall.games.pit.map_layouts",
            "dothall.games.pit.map_text",
            "dothall_page.features.pit.screens.pit_map",
            "dothall_page.features.pit.my_maps",
        ),
        ("pit", "text"),
    ),
    "qr": Archive(
        (
            "dothall.core.packing",
            "dothall_page.features.practice.screens.lab_link",
            "dothall_page.screens.sharing",
            "dothall_page.state.spreadsheet",
            "dothall_page.widgets.names_switch",
            "dothall_page.widgets.portraits",
            "dothall_page.widgets.qr",
            "dothall_page.features.sharing.share_links",
            "dothall_page.features.sharing.snippet",
            "dothall_print.__init__",
            "dothall_print.ink",
            "dothall_print.qr",
            "segno",
        )
    ),
    "questions": Archive(
        ("dothall_page.features.puzzles.screens.open_question",), ("search", "qr")
    ),
    "pit-sharing": Archive(
        ("dothall_page.features.sharing.screens.share_pit_puzzle",), ("pit", "qr")
    ),
    "moving": Archive(
        (
            "dothall_page.features.learners.screens.move_in",
            "dothall_page.features.learners.stars_code",
        ),
        ("qr",),
    ),
    "lessons": Archive(
        (
            "dothall.lessons",
            "dothall.reports",
            "dothall_page.screens.lesson",
            "dothall_page.shell.lesson_screens",
            "dothall_page.features.lesson_player.scorm_run",
            "dothall_page.features.lesson_player.lesson_run",
            "dothall_page.widgets.score_table",
            "dothall_page.widgets.task_picture",
        ),
        ("qr", "search", "learning"),
    ),
    "teaching": Archive(
        (
            "dothall.importing",
            "dothall.lessons.differences",
            "dothall.reports.markbook",
            "dothall.lessons.names_in_words",
            "dothall.reports.report",
            "dothall_page.bundling",
            "dothall_page.screens.teaching",
            "dothall_page.shell.teaching_screens",
            "dothall_page.state.teaching",
        ),
        ("lessons", "text"),
    ),
    "print": Archive(("dothall_page.screens.paper", "dothall_print", "pydyf"), ("lessons", "pit")),
    "online": Archive(
        (
            "dothall.rooms.patches",
            "dothall.rooms.protocol",
            "dothall.rooms.replies",
            "dothall.rooms.views",
            "dothall_page.screens.online",
            "dothall_page.features.rooms.class_changes",
            "dothall_page.state.room",
            "dothall_page.features.classes.door_queue",
            "dothall_page.widgets.rooms",
        ),
        ("qr",),
    ),
    "classes": Archive(
        (
            "dothall_page.screens.classes",
            "dothall_page.features.reports.class_connection",
            "dothall_page.state.room.class_commands",
            "dothall_page.features.reports.mark_keeper",
        ),
        ("online", "teaching"),
    ),
    "contest": Archive(
        (
            "dothall_page.features.pit.screens.contest_pit",
            "dothall_page.features.pit.screens.contest_entry",
            "dothall_page.features.pit.screens.schedule",
        ),
        ("online", "pit"),
    ),
}
#: The files under static/ that the page needs before it is ready.
AT_START = ("python.wasm", "runtime.js", "pyscript.js", "memory.wasm", "stdlib.wasm", "page.wasm")
#: Packages and modules that only the server runs, but for the modules that an archive names.
NOT_SHIPPED = ("dothall.lessons.merging", "dothall.rooms")


def with_needs(names: Iterable[str]) -> list[str]:
    """These archives and all that they need, each after its needs."""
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
