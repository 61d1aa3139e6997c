"""From a link to the route that it means."""

import re
from collections.abc import Mapping

import dothall
from dothall import BadCode
from dothall.core.game import Game
from dothall.core.links import Link
from dothall.core.position import Position
from dothall.core.words import phrase, quoted, say
from dothall.questions.topics import LEVELS, TOPICS
from dothall.registry import FIRST_GAME, GAMES, RIVALS
from dothall_page import routes
from dothall_page.routes import OWN_LESSON, Route
from dothall_page.routes.lessons import lesson_route
from dothall_page.state.games.saved_game import PERSON

CUT_SHORT = phrase("That link was cut short. This is as much of the game as it held.")
SHEET_OPTIONS = (
    "sheet",
    "paper",
    "per-page",
    "pages",
    "with",
    "title",
    "grade",
    "seed",
    "start",
    "picture",
    "lesson",
)
#: The words of a query that belong to a route. Any others stay as the screens change.
ROUTE_WORDS = (
    "screen",
    "game",
    "member",
    "better",
    "topic",
    "level",
    "rival",
    "seats",
    "pit",
    "snake",
    "puzzle",
    "room",
    "task",
    "number",
    "record",
    "skill",
    "answer",
    "kind",
    *SHEET_OPTIONS,
)

_PLAIN = (
    routes.Play,
    routes.Games,
    routes.Tutorial,
    routes.MoveOut,
    routes.SavedGames,
    routes.Paste,
    routes.More,
    routes.Privacy,
    routes.Share,
    routes.Join,
    routes.NewClass,
    routes.MyClasses,
)
_OF_A_GAME = (routes.Map, routes.SetUp, routes.Records)
_OF_A_ROOM = (
    routes.Invite,
    routes.Leave,
    routes.Pairs,
    routes.ClassRecords,
    routes.Schedule,
    routes.ContestEntry,
    routes.ContestPit,
)


def pinned_by(link: Link) -> Game | None:
    return GAMES.get(_word(link.query, "only"))


def check_pinned(position: Position, pinned: Game | None) -> None:
    if pinned and position.game != pinned.name:
        raise BadCode(say("This page is just for {game}.", game=say(pinned.title)))


def read_route(link: Link) -> Route:
    """Raises BadCode, saying what is wrong."""
    query, code, pinned = link.query, link.fragment, pinned_by(link)
    if route := lesson_route(query, code):
        return route
    if "screen" in query:
        return _screen(query, code, pinned)
    if "puzzle" in query:
        return _puzzle(query)
    if "pit" in query:
        return _pit(query, code)
    if "room" in query and _word(query, "room") != "new":
        return _room(query, code)
    if "sheet" in query:
        if code.lower().startswith(OWN_LESSON):
            query, code = {**query, "lesson": code.lower()}, ""
        options = tuple((name, query[name]) for name in SHEET_OPTIONS if name in query)
        return routes.Print(_canonical(code), options)
    if "room" in query:
        return routes.NewRoom(_canonical(code))
    return _play(query, code, pinned)


def _word(query: Mapping[str, str], name: str) -> str:
    return query.get(name, "").strip().lower()


def _room(query: Mapping[str, str], fragment: str) -> Route:
    if card := re.match(r"card=([0-9]{1,3}-[0-9a-f]{1,12})", fragment.lower()):
        return routes.Room(query["room"], card=card[1])
    control, mark, names = fragment.lower().partition("names:")
    return routes.Room(query["room"], _teachers_token(query, control), names=mark + names)


def _teachers_token(query: Mapping[str, str], fragment: str) -> str:
    """Empty for the pupils' link. What is left of a private link is never taken for that."""
    text = f"{fragment} teacher={query['teacher']}" if "teacher" in query else fragment
    if token := re.search(r"(?<![0-9a-f])[0-9a-f]{32}(?![0-9a-z])", text.lower()):
        return token[0]
    if re.search(r"teach|[0-9a-f]{16}", text.lower()):
        raise BadCode(say("That private link is not right. Copy all of it, and try again."))
    return ""


def _canonical(code: str) -> str:
    return dothall.load(code).code if code else ""


def _game_called(name: str) -> Game:
    if name not in GAMES:
        raise BadCode(say("There is no game called {name}.", name=quoted(name)))
    return GAMES[name]


def _screen(query: Mapping[str, str], code: str, pinned: Game | None) -> Route:
    name, room = _word(query, "screen"), query.get("room", "")
    game = pinned or _game_called(_word(query, "game") or FIRST_GAME.name)
    member = _word(query, "member")
    known: list[Route] = [
        *(route() for route in _PLAIN),
        *(route(game.name) for route in _OF_A_GAME),
        routes.Rules(room, _game_called(_word(query, "game") or game.name).name),
        routes.PitRules(room),
        routes.Who(room),
        routes.MoveIn(code),
        routes.Lab(code),
        routes.LabLink(code),
    ]
    if room:
        known += (route(room) for route in _OF_A_ROOM)
    if room and re.fullmatch(r"[0-9]{1,4}", member):
        known.append(routes.Watch(room, int(member)))
    if name == routes.TryOut.verb:
        return routes.TryOut(room, dothall.load(code).code, _word(query, "better"))
    if name == routes.SharePuzzle.verb:
        position = dothall.load(code)
        puzzle = _puzzle({"puzzle": query.get("puzzle", ""), "game": position.game})
        return routes.SharePuzzle(f"{puzzle.grade}-{puzzle.seed}", position.code)
    if name == routes.SharePitPuzzle.verb and re.fullmatch(r"[0-9]{1,4}", _word(query, "number")):
        return routes.SharePitPuzzle(int(query["number"]))
    if name == routes.Practice.verb:
        return _practice(query)
    if of_a_code := {one.verb: one for one in (routes.Review, routes.OpenQuestion)}.get(name):
        position = dothall.load(code)
        if not room:
            check_pinned(position, pinned)
        return of_a_code(room, position.code)
    for route in known:
        if route.verb == name:
            return route
    raise BadCode(say("There is no screen called {name}.", name=quoted(name)))


def _practice(query: Mapping[str, str]) -> Route:
    words = [_word(query, "topic") or "count", *(_word(query, n) or "0" for n in ("level", "seed"))]
    topic, level, seed = words
    if (
        topic not in TOPICS
        or level not in map(str, (0, *LEVELS))
        or not re.fullmatch(r"[0-9]{1,9}", seed)
    ):
        raise BadCode(say("There is no practice called {name}.", name=quoted(" ".join(words))))
    return routes.Practice(topic, int(level), int(seed))


def _puzzle(query: Mapping[str, str]) -> routes.Puzzle:
    """A puzzle is named by its grade and seed, as in `2-17`."""
    game = _game_called(_word(query, "game") or FIRST_GAME.name)
    found = re.fullmatch(r"([0-9])-([0-9]{1,9})", _word(query, "puzzle"))
    if not (found and game.puzzles and int(found[1]) in game.puzzles.grades):
        raise BadCode(say("There is no puzzle called {name}.", name=quoted(query["puzzle"])))
    return routes.Puzzle(int(found[1]), int(found[2]), game.name, query.get("room", ""))


def _pit(query: Mapping[str, str], code: str) -> Route:
    name, snake = _word(query, "pit"), _word(query, "snake") or "1"
    if puzzle := re.fullmatch(r"(?:puzzle-)?([0-9]{1,4})", name):
        return routes.PitPuzzle(int(puzzle[1]))
    if name == "demo":
        return routes.WatchPit()
    if step := re.fullmatch(r"tutorial(?:-([0-9]))?", name):
        return routes.PitTutorial(int(step[1] or 1))
    if name == "play":
        return routes.PitGame(code, int(snake) if re.fullmatch(r"[0-9]{1,4}", snake) else 1)
    return routes.PitMap(code) if name == "map" else routes.PitMenu(code)


def _play(query: Mapping[str, str], code: str, pinned: Game | None) -> Route:
    if "only" in query:
        _game_called(_word(query, "only"))
    if "seats" in query:
        names = _word(query, "seats").replace(",", " ").split()
    else:
        names = [PERSON, _word(query, "rival")] if "rival" in query else []
    if not code and not names:
        return routes.Play()
    for name in names:
        if name != PERSON and name not in RIVALS:
            raise BadCode(say("There is no rival called {name}.", name=quoted(name)))
    rivals = [RIVALS[name] for name in names if name != PERSON]
    usual = pinned or (GAMES[rivals[0].games[0]] if rivals else FIRST_GAME)
    position = dothall.load(code) if code else usual.standard
    game, players = GAMES[position.game], position.players
    check_pinned(position, pinned)
    for rival in rivals:
        if game.name not in rival.games:
            raise BadCode(
                say("{name} does not play {game}.", name=say(rival.title), game=say(game.title))
            )
    if len(names) > players or ("seats" in query and len(names) < players):
        raise BadCode(
            say(
                "The link names {count} players, but {game} is for {players}.",
                count=len(names),
                game=say(game.title),
                players=players,
            )
        )
    return routes.Play(position.code, (*names, *[PERSON] * (players - len(names))))
