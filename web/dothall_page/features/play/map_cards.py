"""On a game's page, each way to play opens a card of buttons."""

from collections.abc import Callable
from itertools import starmap
from typing import NamedTuple

from dothall.codes import load
from dothall.core.game import Game, Teaser
from dothall.core.grid import Grid
from dothall.core.markup import Content, Markup, tag
from dothall.core.rivals import Rival
from dothall.core.words import labelled, say, say_count
from dothall.questions.topics import LEVELS, TO_PASS, TOPICS
from dothall.registry import GAMES
from dothall_page.actions import Action, StartGame
from dothall_page.board.players import best_words
from dothall_page.features.play.challenges import Progress, hall_challenge
from dothall_page.features.practice.routes import PracticeRoute
from dothall_page.features.puzzles.routes import OpenQuestionRoute, PuzzleRoute
from dothall_page.features.rooms.routes import NewRoomRoute
from dothall_page.state.games.saved_game import PERSON
from dothall_page.state.own_records import own_record
from dothall_page.state.progress import (
    WON,
    best_key,
    boards_with_a_best,
    next_puzzle,
    puzzle_key,
    puzzles_solved,
    right_in_practice,
)
from dothall_page.widgets.board import thumbnail
from dothall_page.widgets.controls import art, button


class ToggleSpoiler(Action):
    board: str


class MapButton(NamedTuple):
    markup: Markup
    done: bool


class MapCard(NamedTuple):
    face: str
    title: str
    about: str
    buttons: list[MapButton]


def _button(
    label: Content,
    action: Action,
    spoken: str | None = None,
    done: bool = False,
    mark: str = "star",
) -> MapButton:
    contents = label, art(mark, "star") if done else None
    style = "stop won" if done else "stop"
    return MapButton(button(contents, action, cls=style, aria_label=spoken), done)


def _titled(title: str, about: str) -> Content:
    return tag("b", title), " ", tag("small", about)


def _hall(
    game: Game, rival: Rival, grid: Grid, seat: int, progress: Progress, title: str = ""
) -> MapButton:
    """Make the button for one game against a rival. With a title, it shows the rival's face."""
    key, board, seats, _ = hall_challenge(game, rival, grid, seat, progress)
    level = min(progress.get(key, 0), WON)
    order = say("go second") if seat else say("go first")
    label = f"{grid.label} {order}, {say(rival.title)}"
    contents = art(game.guide.face(seat), f"face p{seat}"), _titled(grid.label, order)
    if title:
        label = labelled(say("Have a go"), title)
        contents = art(f"face-{rival.name}"), tag("b", say("Have a go"))
    labels = label, say("{game}: won with hints", game=label), say("{game}: won", game=label)
    mark = "star" if level == WON else "hinted"
    return _button(contents, StartGame(board, seats), labels[level], level > 0, mark)


def against(game: Game, rival: Rival, progress: Progress) -> MapCard:
    buttons = [_hall(game, rival, grid, seat, progress) for grid, seat in game.pack(rival)]
    return MapCard(f"face-{rival.name}", say(rival.title), say(rival.habit), buttons)


def together(game: Game) -> MapCard:
    seats = (PERSON,) * game.rules.players
    title, about = say(game.together), say("Take turns on this tablet.")
    buttons = _each_board(game, title, lambda board: StartGame(board, seats))
    return MapCard("face-friends", title, about, buttons)


def online(game: Game) -> MapCard:
    title, about = say("Play online"), say("Each on your own tablet.")
    return MapCard("face-online", title, about, _each_board(game, title, NewRoomRoute))


def _each_board(game: Game, title: str, start: Callable[[str], Action]) -> list[MapButton]:
    return [
        _button(tag("b", grid.label), start(f"{game.name}:{grid}"), f"{grid.label} {title}")
        for grid in sorted(game.boards)
    ]


def alone(game: Game, progress: Progress) -> MapCard:
    def on_board(grid: Grid) -> MapButton:
        start = game.rules.start(grid)
        label = _titled(grid.label, best_words(start, progress))
        done = any(best_key(f"{game.name}:{one}") in progress for one in (grid, grid.turned))
        return _button(label, StartGame(start.board, (PERSON,)), done=done)

    # A board counts the same turned on its side.
    own = {min(grid, grid.turned) for grid in boards_with_a_best(progress, game.name)}
    grids = *game.boards, *sorted(own - {*game.boards})
    return MapCard("star", say("Your best scores"), say(game.blurb), [*map(on_board, grids)])


def open_questions(game: Game, progress: Progress) -> MapCard:
    def on_board(grid: Grid, best: int) -> MapButton:
        board, words = f"{game.name}:{grid}", game.guide.score_words
        own, about = own_record(progress, board), say("Beat {score}!", score=words(best))
        if own:
            about = say("Your record: {score}", score=words(own.score or 0))
        return _button(_titled(grid.label, about), OpenQuestionRoute(code=board), done=bool(own))

    title, about = say("Open questions"), say("Our computer could not answer these. Can you?")
    return MapCard("hinted", title, about, [*starmap(on_board, game.open_questions)])


def puzzles(game: Game, progress: Progress, today: int) -> MapCard:
    assert game.puzzles
    todays = PuzzleRoute.of_the_day(game, today)
    label, done = say("Today"), puzzle_key(game.name, todays.grade, today) in progress
    buttons = [_button(tag("b", label), todays, f"{label}: {say('Puzzle of the day')}", done)]
    for grade in game.puzzles.grades:
        route = PuzzleRoute(grade, next_puzzle(progress, game.name, grade), game.name)
        solved = puzzles_solved(progress, game.name, grade)
        about = say_count("{count} solved", "{count} solved", solved)
        spoken = f"{say('Puzzles')}, {say('Grade {number}', number=grade)}: {about}"
        stars = ("★" if solved else "☆") * grade
        buttons.append(_button(_titled(stars, about), route, spoken, solved > 0))
    about = say("Only one step leads to a win. Find it.")
    return MapCard("face-puzzle", say("Puzzles"), about, buttons)


def practice(progress: Progress) -> MapCard:
    def on_topic(topic: str) -> MapButton:
        short, full = map(say, TOPICS[topic])
        passed = sum(right >= TO_PASS for right in right_in_practice(progress, topic))
        stars = "★" * passed + "☆" * (len(LEVELS) - passed)
        spoken = f"{short}: {full} ({passed}/{len(LEVELS)})"
        return _button(_titled(short, stars), PracticeRoute(topic), spoken, passed > 0)

    about = say("Get good at the rule.")
    return MapCard("face-practice", say("Practice"), about, [*map(on_topic, TOPICS)])


def teaser_card(teaser: Teaser, progress: Progress, answered: bool) -> Markup:
    """Pose a question to think about, with a game to try it on and its answer behind a tap."""
    start, title = load(teaser.board), say(teaser.title)
    game = GAMES[start.game]
    play = _hall(game, game.rivals[-1], start.grid, 0, progress, title)
    label = say("Hide the answer") if answered else say("Show the answer")
    action, shown, spoken = ToggleSpoiler(teaser.board), str(answered).lower(), f"{label}: {title}"
    toggle = button(label, action, picture="look", aria_expanded=shown, aria_label=spoken)
    asked = MapCard("hinted", title, say(teaser.question), [play, MapButton(toggle, False)])
    return card(asked, "try-it", below=_answer(teaser) if answered else None)


def _answer(teaser: Teaser) -> Markup:
    pictures = (thumbnail(load(f"{teaser.board}:{moves}")) for moves in teaser.pictures)
    both = tag("div", pictures), tag("p", say(teaser.answer))
    return tag("div", both, cls="spoiler", data_reveal=True)


def card(group: MapCard, layout: str = "trail", below: Content = None) -> Markup:
    words = tag("div", tag("h2", group.title), tag("p", group.about))
    heading = tag("div", art(group.face), words, cls="intro")
    row = tag("div", (one.markup for one in group.buttons), cls=layout)
    return tag("section", heading, row, below, cls="card")
