"""The manifest of archives, and the builder's check of each one alone."""

import importlib
import json

import pytest

from dothall_host.builder import archives
from dothall_host.errors import CommandError
from dothall_page.actions import read_action
from dothall_page.archives import ARCHIVES, archive_of, with_needs
from dothall_page.routing.route import SCREEN_MODULES


def test_an_archive_comes_after_all_that_it_needs():
    assert with_needs(["print", "qr"]) == [
        "qr",
        "search",
        "learning",
        "lessons",
        "notes",
        "pit",
        "print",
    ]


def test_a_module_goes_to_the_archive_that_names_it_most_exactly():
    modules = (
        "dothall.core.grid",
        "dothall.rooms.protocol",
        "dothall_page.features.pit.screens.contest_entry",
        "dothall.rooms.activities.class_games",
        "dothall_print.qr",
        "json",
    )
    assert [*map(archive_of, modules)] == ["page", "online", "contest", None, "qr", None]


@pytest.mark.slow
def test_the_build_fails_if_an_archive_uses_one_that_it_does_not_name(tmp_path):
    archives.stage_sources(tmp_path)
    with (tmp_path / "sources/online/dothall_page/widgets/rooms.py").open("a") as module:
        module.write("import dothall.games.pit\n")
    assert "pit" not in with_needs(ARCHIVES["online"].needs)
    needs = json.loads((tmp_path / "needs.json").read_text())
    only = {name: needs[name] for name in ("page", "pit", "qr", "online")}
    (tmp_path / "needs.json").write_text(json.dumps(only))
    archives.pack(tmp_path)
    with pytest.raises(CommandError, match=r"(?s)No module named 'dothall\.games\.pit'.*online"):
        archives.check(tmp_path, ["pit", "online"])


def test_every_screen_can_be_opened_in_one_visit():
    """Two actions of one name would be refused, but only once both of their archives had come."""
    for module in SCREEN_MODULES.values():
        importlib.import_module(module)
    assert read_action("set-snakes", '{"count":2}').__module__.endswith("pit.screens.schedule")
