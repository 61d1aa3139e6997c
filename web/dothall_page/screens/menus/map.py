"""A game's progress map: a pack for each rival, and the boards for playing a friend."""

from itertools import count
from typing import TYPE_CHECKING

from dothall.game import Game
from dothall.grid import Grid
from dothall.markup import Markup, tag
from dothall.registry import variants_of
from dothall.rivals import Rival
from dothall.words import say
from dothall_page.screens.menus.set_up import SetUpScreen
from dothall_page.screens.screen import Screen
from dothall_page.state.progress import WON, best_key, pack_key, puzzle_key
from dothall_page.state.saved_game import PERSON
from dothall_page.widgets.controls import art, button, page
from dothall_page.widgets.players import best_words

if TYPE_CHECKING:
    from dothall_page.shell.app import App


class PacksScreen(Screen):
    def __init__(self, app: "App", game: Game) -> None:
        super().__init__(app)
        self.game = game

    def do_set_up(self) -> None:
        self.app.show(SetUpScreen(self.app, self.game))

    def do_records(self) -> None:
        def show() -> None:
            from dothall_page.screens.coaching.records import RecordsScreen

            self.app.show(RecordsScreen(self.app, self.game))

        self.app.with_part("search", show)

    def view(self) -> Markup:
        game, pinned = self.game, self.app.table.pinned
        variants = [
            button(say(variant.title), "game", variant.name, pressed=variant is game)
            for variant in variants_of(game)
        ]
        records = button(say("Show the records"), "records", picture="cup")
        cards = [self._ladder(), records] if game.rules.players == 1 else [self._together()]
        if game.rules.players > 1:
            cards.append(self._online())
        if game.puzzles:
            cards.append(self._puzzles())
        if game.rules.players == 2:
            cards[:0] = map(self._pack, game.rivals)
        own = button(say("Choose your own board and players"), "set_up", picture="new")
        choices = tag("div", variants, cls="choices") if len(variants) > 1 and not pinned else None
        back = "resume" if pinned else "games"
        more = button(say("Share and settings"), "more", picture="more")
        return page("packs", say(game.title), choices, cards, own, more, back=back)

    def _online(self) -> Markup:
        title = say("Play online")
        stops = [
            button(
                tag("b", grid.label),
                "new_room",
                f"{self.game.name}:{grid}",
                cls="stop",
                aria_label=f"{grid.label} {title}",
            )
            for grid in sorted(self.game.boards)
        ]
        return _card("face-friends", title, say("Each on your own tablet."), stops)

    def _puzzles(self) -> Markup:
        def stop(grade: int, seed: int, title: str, about: str) -> Markup:
            cls = "stop won" if puzzle_key(grade, seed) in progress else "stop"
            words = tag("b", title), " ", tag("small", about)
            return button(words, "puzzle", f"{grade}-{seed}", cls=cls)

        progress = self.app.store.save.progress
        stops = [stop(2, self.app.device.today(), say("Today"), say("Puzzle of the day"))]
        for grade in (1, 2, 3):
            seed = next(seed for seed in count(1) if puzzle_key(grade, seed) not in progress)
            stops.append(stop(grade, seed, "★" * grade, say("Puzzle {number}", number=seed)))
        return _card("hinted", say("Puzzles"), say("One step wins: find it."), stops)

    def _ladder(self) -> Markup:
        def rung(grid: Grid) -> Markup:
            start, progress = self.game.rules.start(grid), self.app.store.save.progress
            label = tag("b", grid.label), " ", tag("small", best_words(start, progress))
            cls = "stop won" if best_key(start.board) in progress else "stop"
            return button(label, "start", f"{start.board} {PERSON}", cls=cls)

        rungs = [rung(grid) for grid in self.game.boards]
        return _card("star", say("Your best scores"), say(self.game.blurb), rungs, "ladder")

    def _pack(self, rival: Rival) -> Markup:
        stops = [self._stop(rival, grid, seat) for grid, seat in self.game.pack(rival)]
        return _card(f"face-{rival.name}", say(rival.title), say(rival.habit), stops)

    def _stop(self, rival: Rival, grid: Grid, seat: int) -> Markup:
        board = f"{self.game.name}:{grid}"
        seats = (rival.name, PERSON) if seat else (PERSON, rival.name)
        level = self.app.store.save.progress.get(pack_key(board, rival.name, seat), 0)
        order = say("go second") if seat else say("go first")
        label = f"{grid.label} {order}, {say(rival.title)}"
        star = art("star" if level == WON else "hinted", "star") if level else None
        labels = label, say("{game}: won with hints", game=label), say("{game}: won", game=label)
        face = art(self.game.guide.face(seat), f"face p{seat}")
        return button(
            (face, tag("b", grid.label), " ", tag("small", order), star),
            "start",
            " ".join((board, *seats)),
            cls="stop won" if level else "stop",
            aria_label=labels[min(level, WON)],
        )

    def _together(self) -> Markup:
        game, title = self.game, say(self.game.together)
        seats = " ".join([PERSON] * game.rules.players)
        stops = [
            button(
                tag("b", grid.label),
                "start",
                f"{game.name}:{grid} {seats}",
                cls="stop",
                aria_label=f"{grid.label} {title}",
            )
            for grid in sorted(game.boards)
        ]
        return _card("face-friends", title, say("Take turns on this tablet."), stops)


def _card(face: str, title: str, about: str, stops: list[Markup], layout: str = "trail") -> Markup:
    heading = tag("div", art(face), tag("div", tag("h2", title), tag("p", about)), cls="intro")
    return tag("section", heading, tag("div", stops, cls=layout), cls="card")
