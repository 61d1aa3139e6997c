"""What each member is shown. No view holds a key or a token."""

from dothall.rooms.contest import BOARD
from dothall.rooms.messages import RoomView
from dothall.rooms.model import Room, Seat, Table, pupils, table_of
from dothall.rooms.pairing import games_so_far, points


def views(room: Room, members: list[int], servers: set[str]) -> dict[int, RoomView]:
    earned = points(room)
    here = [bool(set(member["at"][:1]) & servers) for member in room["members"]]

    def person(seat: Seat) -> RoomView | None:
        if not isinstance(seat, int):
            return None if seat is None else {"name": seat, "here": True}
        name = room["members"][seat]["name"]
        return {"member": seat, "name": name, "here": here[seat], "points": earned[seat]}

    def shown(table: Table) -> RoomView:
        return {**table, "seats": [person(seat) for seat in table["seats"]]}

    def view(member: int) -> RoomView:
        if room["ended"] or room["members"][member]["removed"]:
            return {"gone": "ended" if room["ended"] else "removed"}
        whole: RoomView = dict(room)
        seen = {name: whole[name] for name in ("board", "settings", "paused", "round", "teacher")}
        seen |= {"you": member, "name": room["members"][member]["name"], "records": records}
        if room["board"] == BOARD:
            seen |= {"contest": _contest_for(room, member), "leaders": leaders}
        if room["teacher"] and not member:
            tables = [shown(table) for table in room["tables"]]
            return seen | {
                "tables": tables,
                "pupils": [*map(person, pupils(room))],
                "locked": room["locked"],
            }
        table = table_of(room, member) if room["teacher"] else room["tables"][0]
        seated = table["seats"] if table else []
        watching = (
            0
            if room["teacher"]
            else sum(is_here for n, is_here in enumerate(here) if n not in seated)
        )
        return seen | {"table": table and shown(table), "watching": watching}

    scored = [r["table"] for r in room["results"] if r["table"]["score"] is not None]
    kept = [table for table in scored if table["seats"][0] in pupils(room)]
    # Names and scores only: a rival pupil's game would give the answer away.
    records = [
        {"name": (person(table["seats"][0]) or {})["name"], "score": table["score"]}
        for table in sorted(kept, key=lambda table: -(table["score"] or 0))
    ]
    ranked = sorted(filter(earned.__getitem__, earned), key=lambda member: -earned[member])
    leaders = [person(member) for member in ranked] if room["board"] == BOARD else []
    return {member: view(member) for member in members}


def _contest_for(room: Room, member: int) -> RoomView | None:
    """With no queue in it but the member's own."""
    contest = room["contest"]
    if not contest:
        return None
    entrants = contest["entrants"]
    mine = entrants.index(member) + 1 if member in entrants else 0
    return {name: value for name, value in contest.items() if name != "queues"} | {
        "entrants": [room["members"][entrant]["name"] for entrant in entrants],
        "mine": mine,
        "queue": contest["queues"][mine - 1] if mine else "",
    }


def results(room: Room) -> list[RoomView]:
    """A row for each pupil in each game."""
    earned, rounds = points(room), [result["round"] for result in room["results"]]
    tables = games_so_far(room)
    if any(table["score"] is not None for table in tables):
        tables = tables[: len(rounds)]

    def name(seat: Seat) -> int | str | None:
        return room["members"][seat]["name"] if isinstance(seat, int) else seat

    placings: list[RoomView] = [
        {
            "round": number,
            "name": name(member),
            "seat": snake,
            "against": [],
            "result": place,
            "total": earned[member],
            "code": BOARD,
        }
        for number, member, snake, place, _ in room["placings"]
    ]
    return placings + [
        {
            "round": rounds[number] if number < len(rounds) else room["round"],
            "name": name(holder),
            "seat": seat + 1,
            "against": [name(other) for n, other in enumerate(table["seats"]) if n != seat],
            "result": _result(table, seat),
            "total": earned[holder],
            "code": table["code"],
        }
        for number, table in enumerate(tables)
        for seat, holder in enumerate(table["seats"])
        if isinstance(holder, int)
    ]


def _result(table: Table, seat: int) -> str | int:
    if table["player"] is not None:
        return "unfinished"
    if table["score"] is not None:
        return table["score"]
    if len(table["winners"]) == len(table["seats"]):
        return "draw"
    return "win" if seat in table["winners"] else "loss"
