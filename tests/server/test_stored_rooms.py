"""Rooms and tokens that a release stored open whole, from SQLite and from Redis."""

import contextlib
import copy
import json
import sqlite3
import time

import pytest
from redis import Redis

from dothall.rooms import protocol
from dothall_host.cli import main
from tests.support.fake_network import RoomServer
from tests.support.paths import SAVES
from tests.support.sockets import Player, eventually
from tests.support.tablet import Tablet

# Each kind of room, with the results that the release gave. Member n's token is n, 32 times.
VERSION_1 = json.loads((SAVES / "rooms-1.json").read_text())
FRIENDLY, GAMES, RECORDS, CONTESTS = VERSION_1


def token(member):
    return str(member) * 32


def as_the_release_stored_them_in_sqlite(folder, rooms):
    with contextlib.closing(sqlite3.connect(folder / "rooms.sqlite3")) as database, database:
        database.executescript((SAVES / "rooms-1.sql").read_text())
        for code, (text, due) in rooms.items():
            database.execute("INSERT INTO rooms VALUES (?, 7, ?, 1e12, ?)", (code, text, due))


def as_the_release_stored_them_in_redis(url, rooms):
    with Redis.from_url(url) as redis:
        for code, (text, due) in rooms.items():
            redis.hset(f"dothall:1:{code}", mapping={"room": text, "revision": 7})
            redis.expire(f"dothall:1:{code}", 1000)
            redis.zadd("dothall:1:rooms", {code: time.time() + 1000})
            if due:
                redis.zadd("dothall:1:due", {code: due})


@pytest.fixture(params=["sqlite", "redis"])
def serve(request, start, tmp_path):
    def with_rooms(rooms):
        if request.param == "sqlite":
            as_the_release_stored_them_in_sqlite(tmp_path, rooms)
            return start()
        url = request.getfixturevalue("redis").url
        as_the_release_stored_them_in_redis(url, rooms)
        return start("--redis", url)

    return with_rooms


def joined(server, code, member):
    player = Player(server, token(member))
    assert player.join(code)["view"]["you"] == member
    return player


def comparable(rows):
    """In the columns that the first release had, but for the total, which later games add to."""
    columns = "round", "name", "seat", "against", "result", "code"
    return sorted(json.dumps([row[column] for column in columns]) for row in rows)


@pytest.mark.slow
def test_every_kind_of_version_1_room_opens_whole_and_carries_on(serve):
    server = serve({code: (json.dumps(v["room"]), v["due"]) for code, v in VERSION_1.items()})
    # The second contest was five ticks in, and runs with nobody looking.
    host = joined(server, CONTESTS, 0)
    eventually(lambda: host.view["contest"]["standings"] == [1, 3, 2])
    assert host.view["contest"]["rows"] == VERSION_1[CONTESTS]["room"]["contest"]["rows"]
    rows = host.ask("results")["results"]
    assert comparable(rows[:2]) == comparable(VERSION_1[CONTESTS]["results"])
    assert [row["total"] for row in rows] == [200, 50, 200, 50]

    for code in GAMES, RECORDS:
        joined(server, code, 0)
    server.close(), server.start()
    for code in GAMES, RECORDS:
        rows, before = joined(server, code, 0).ask("results")["results"], VERSION_1[code]["results"]
        assert comparable(rows) == comparable(before)
        assert {(r["name"], r["total"]) for r in rows} == {(r["name"], r["total"]) for r in before}

    teacher, pupil = joined(server, GAMES, 0), joined(server, GAMES, 4)
    assert (teacher.view["roll"]["locked"], pupil.view["settings"]) == (True, {"help": "on"})
    assert Player(server, token(1)).join(GAMES, again=True) == {"error": "removed"}
    assert (pupil.table["code"], pupil.move("c2")) == ("ariadne:4x4:a4,b4", {"error": "paused"})
    teacher.ask("pause", on=False)
    assert "view" in pupil.move("a3")
    assert len(joined(server, RECORDS, 1).view["records"]) == 2
    friend = joined(server, FRIENDLY, 1)
    assert friend.ask("back", turn=friend.table["turn"])["view"]["table"]["code"] == "snake:4x4"


@pytest.mark.slow
def test_a_damaged_room_is_named_once_left_alone_and_harms_no_other(serve, capfd):
    running = VERSION_1[CONTESTS]["room"]
    damaged = {
        "CCCCCC": json.dumps(running)[:-9],
        "DDDDDD": json.dumps(running | {"members": None}),
        "JJJJJJ": json.dumps(running | {"contest": running["contest"] | {"log": [[99]]}}),
        "RRRRRR": json.dumps(running | {"version": 5}),
    }
    server = serve({code: (text, 1) for code, text in damaged.items()})
    time.sleep(3)
    player = Player(server, token(0))
    errors = [player.join(code).get("error") for code in ("CCCCCC", "DDDDDD", "RRRRRR")]
    assert errors == ["damaged", "damaged", "newer-room"]
    assert player.create("snake:4x4")
    log = capfd.readouterr().err
    assert (log.count("is damaged"), log.count("A change to a room failed") <= 1) == (2, True)


def test_the_first_example_of_a_version_1_database_opens(start, tmp_path):
    as_the_release_stored_them_in_sqlite(tmp_path, {})
    view = joined(start(), "CDGHJM", 1).view
    assert (view["round"], view["table"]["code"]) == (2, "ariadne:5x5:c3")
    assert sum(seat["points"] for seat in view["table"]["seats"]) == 1


def test_a_version_2_database_opens_with_its_results(start, tmp_path):
    with contextlib.closing(sqlite3.connect(tmp_path / "rooms.sqlite3")) as database:
        database.executescript((SAVES / "rooms-2.sql").read_text())
    rows = joined(start(), GAMES, 0).ask("results")["results"]
    assert comparable(rows) == comparable(VERSION_1[GAMES]["results"])


def test_a_version_4_database_opens_with_its_work_cards_and_all_that_can_be_undone(start, tmp_path):
    with contextlib.closing(sqlite3.connect(tmp_path / "rooms.sqlite3")) as database:
        database.executescript((SAVES / "rooms-4.sql").read_text())
    server = start()
    teacher = joined(server, "CFRHRH", 0)
    for one in teacher.view["roll"]["set_aside"]:
        teacher.ask("bring-back", number=one["number"])
    marks = teacher.ask("marks", number=0)["marks"]["by_lesson"]["1"]
    assert ({n: one["done"] for n, one in marks.items()}, marks["1"]["made"]) == (
        {"1": 3, "2": 3},
        {"sum/added": 5},
    )
    assert [row["note"] for row in teacher.ask("results")["results"]].count("resigned") == 1
    roll = teacher.ask("end-game")["view"]["roll"]
    assert (len(roll["cards"]), roll["assignments"]["5"]["mode"]) == (3, "live")
    own = Player(server).join("CFRHRH", card="P9C96KPR7")["view"]["roll"]
    assert (own["language"], own["supports"]["1"]["language"]) == ("es", "fr")
    assert Player(server, token(4)).join("GGKMCJ")["view"]["table"]["code"] == "ariadne:5x5:c3"


def test_a_version_4_class_opens_in_the_middle_of_the_unit_with_its_due_dates():
    server = RoomServer()
    server.store.fill(GAMES, (SAVES / "rooms-4-unit.json").read_text())
    roll = server.view_of(GAMES, 0)["roll"]
    assert [(one["day"], one["mode"], one["due"]) for one in roll["assignments"].values()] == [
        (1, "homework", ""),
        (1, "homework", "2027-01-05"),
        (0, "homework", "2027-01-08"),
        (2, "live", ""),
    ]
    stored = {"dothall.seats.1": json.dumps({GAMES: token(0)})}
    teacher = Tablet(f"?room={GAMES}", stored, server=server).press("End, and set the homework")
    assert "Teach day 3" in teacher.buttons()


def test_a_version_4_class_opens_with_its_votes_its_question_and_a_pairs_work():
    server, saved = RoomServer(), json.loads((SAVES / "rooms-4-talk.json").read_text())
    server.store.fill(GAMES, json.dumps(saved["room"]))
    server.store.stored_parts[GAMES] = {n: (1, json.dumps(p)) for n, p in saved["parts"].items()}
    roll = server.view_of(GAMES, 0)["roll"]
    lesson = roll["assignments"]["1"]
    assert lesson["votes"]["1"]["final"] == [{"A": 1, "B": 1}, {"B": 2}]
    assert (lesson["hidden"], roll["question"]["ballots"]["1"]) == ([[1, 0], [2, 0]], ["A"])
    assert [(pair["host"], pair["partner"]) for pair in roll["pairs"]] == [(1, 2)]
    marks = server.room(GAMES).findings(protocol.AskForMarks(1))["marks"]["by_lesson"]["1"]["2"]
    assert (marks["tried"], marks["versions"]) == ({"sum": 5}, {"shared": 1})


def test_the_releases_tokens_lead_to_a_seat_and_to_my_classes():
    server = RoomServer()
    server.store.fill(GAMES, json.dumps(VERSION_1[GAMES]["room"]))
    pupil, teacher = ({"dothall.seats.1": json.dumps({GAMES: token(n)})} for n in (4, 0))
    assert "opened no class" in Tablet("?screen=my-classes", pupil, server=server).text
    tablet = Tablet("?screen=my-classes", teacher, server=server).press(f"Open {GAMES}", "Pause")
    assert tablet.screen == "class"
    assert Tablet(f"?room={GAMES}", pupil, server=server).code == "ariadne:4x4:a4,b4"


def test_version_1_of_the_list_of_classes_and_of_a_borrowed_token_opens():
    server, kept = RoomServer(), json.loads((SAVES / "classes-1.json").read_text())
    server.store.fill(GAMES, json.dumps(VERSION_1[GAMES]["room"]))
    listed = Tablet("?screen=my-classes", kept["browser"], server=server)
    assert (GAMES in listed.text, "somewhere safe" in listed.text) == (True, False)
    assert Tablet(f"?room={GAMES}", server=server, tab=kept["tab"], frame="0").screen == "class"


def test_a_newer_or_damaged_database_is_left_alone(tmp_path, capsys):
    path = tmp_path / "rooms.sqlite3"
    with contextlib.closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA user_version = 4")
    for content, complaint in (path.read_bytes(), "newer"), (b"not a database" * 99, "Cannot keep"):
        path.write_bytes(content)
        assert main(["serve", "--port", "0", "--data", str(tmp_path)]) == 1
        assert complaint in capsys.readouterr().err
        assert path.read_bytes() == content


def test_a_version_1_class_opens_for_its_teacher_after_both_pupils_of_a_game_were_removed():
    server, old = RoomServer(), copy.deepcopy(VERSION_1[GAMES]["room"])
    for member in old["tables"][0]["seats"]:
        old["members"][member]["removed"] = True
    server.store.fill(GAMES, json.dumps(old))
    stored = {"dothall.seats.1": json.dumps({GAMES: token(0)})}
    assert len(Tablet(f"?room={GAMES}", stored, server=server).find(data_do="watch")) == 2
    assert len(server.results(GAMES)) == len(VERSION_1[GAMES]["results"])
