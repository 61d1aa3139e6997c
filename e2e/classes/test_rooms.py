import contextlib
from pathlib import Path

import pytest
from playwright.sync_api import expect

from dothall.core.words import LANGUAGES, use_language
from dothall.rooms.names import NAMES, spoken_name
from dothall_host.static_site import copy_site
from dothall_page.features.classes.live_boards import _GRIDS
from e2e.support.launch import Server, hosting
from tests.support.sockets import Player


@pytest.fixture
def server(tmp_path):
    with contextlib.closing(Server(tmp_path / "data")) as server:
        yield server


def forgive_lost_connections(*children):
    for child in children:
        child.page.goto("about:blank")
        child.forgive_errors("Failed to load", "WebSocket")


def invite_of(child):
    return child.frame.locator("[data-invite]").get_attribute("data-invite")


def test_two_tablets_play_through_a_reload_lost_wifi_and_a_restart(new_child, server):
    one, two = new_child(), new_child()
    one.site, two.site = server.address, ""
    two.page.add_init_script("delete window.WebSocket")  # long polling alone
    one.open("?room=new#ariadne:5x5")
    two.open(invite_of(one))
    one.tap("b3")
    two.sees("ariadne:5x5:b3")
    two.reload()
    two.tap("b3")
    expect(two.line).to_contain_text("taken")
    two.tap("c1")
    one.sees("ariadne:5x5:b3,c1")

    server.close()
    expect(one.line).to_contain_text("Out of touch")
    one.tap("a4")
    server.start()
    two.sees("ariadne:5x5:b3,c1,a4")

    two.page.context.set_offline(True)
    expect(two.line).to_contain_text("Out of touch")
    two.page.context.set_offline(False)
    expect(two.line).to_contain_text("Your turn")
    one.press("Undo")
    two.press("Yes")
    one.sees("ariadne:5x5:b3,c1")
    one.press("Resign", "Yes")
    expect(two.line).to_contain_text("resigned")
    two.press("Rematch")
    one.press("Yes")
    expect(two.line).to_contain_text("Your turn. Tap a pillar to set your spool")
    forgive_lost_connections(one, two)


def test_no_name_is_cut_short_on_any_grid_of_boards(child, server):
    names = []
    for language in [*LANGUAGES, "en"]:
        use_language(language)
        names += map(spoken_name, range(NAMES))
    child.site = server.address
    child.open("?screen=new-class").do("submit")
    pupil = Player(server)
    pupil.join(child.page.locator(".room-code").inner_text())
    label = child.do("send-command=start").page.locator(".names b span").first
    for width, height in (1024, 768), (768, 1024), (1920, 1080), (600, 450), (375, 667):
        child.page.set_viewport_size({"width": width, "height": height})
        cut = label.evaluate(
            """(label, [names, grids]) => grids.flatMap(size => {
                const live = label.closest(".live"), tile = label.closest("button");
                live.className = `live fits-${size}`;
                live.replaceChildren(tile, ...Array.from(Array(size - 1), () => tile.cloneNode()));
                return names.filter(name => {
                    label.textContent = name;
                    return label.scrollWidth > label.clientWidth;
                }).map(name => [size, name]);
            })""",
            [sorted(set(names)), _GRIDS],
        )
        assert (width, cut) == (width, [])
    forgive_lost_connections(child)


def test_fifteen_boards_and_their_names_fit_a_projector(new_child, server):
    teacher = new_child(viewport={"width": 1024, "height": 768}, locale="fr-FR")
    teacher.site = server.address
    teacher.open("?screen=new-class").do("submit")
    code = teacher.page.locator(".room-code").inner_text()
    pupils = [Player(server) for _ in range(30)]
    for pupil in pupils:
        pupil.join(code)
    teacher.do("send-command=start")
    expect(teacher.page.locator(".live button")).to_have_count(15)
    names = teacher.page.locator(".names b span").evaluate_all(
        """all => all.map(name => [name.getBoundingClientRect().bottom,
            parseFloat(getComputedStyle(name).fontSize), name.scrollWidth - name.clientWidth])"""
    )
    assert all(bottom < 768 and size >= 20 and not cut for bottom, size, cut in names)
    assert teacher.page.locator(".live .board").first.bounding_box()["height"] > 115
    expect(teacher.page.locator("header .room-code")).to_have_text(code)
    with teacher.page.expect_download() as download:
        teacher.do("save-results")
    assert Path(download.value.path()).read_text("utf-8-sig").startswith("manche;nom;")

    teacher.open("?screen=my-classes").do("room").is_on("class")
    teacher.page.go_back()
    teacher.is_on("leave").do("walk-out").is_on("my-classes")
    forgive_lost_connections(teacher)


def test_a_sandboxed_embed_keeps_its_seat_through_a_reload(child, embed):
    embed(
        child,
        child.site + "?room=new#snake:4x4",
        'width="700" height="700" sandbox="allow-scripts"',
    )
    child.ready().tap("a1-a2")
    child.sees("snake:4x4:a1-a2")
    child.frame.goto(invite_of(child))
    expect(child.ready().frame.locator(".badge.p0")).to_contain_text("(you)")
    forgive_lost_connections(child)


def test_a_static_build_uses_the_room_server_it_is_given_or_says_it_has_none(child, tmp_path):
    copy_site(tmp_path / "alone")
    copy_site(tmp_path / "linked", child.site)
    with hosting(tmp_path) as child.site:
        child.open("alone/?room=new#snake:4x4")
        expect(child.page.get_by_role("alert")).to_contain_text("no room server")
        child.sees("ariadne:7x7:b2")
        child.open("linked/?room=new#snake:4x4")
        assert invite_of(child).startswith(child.site + "linked/?room=")
        child.tap("a1-b2")
        child.sees("snake:4x4:a1-b2")
