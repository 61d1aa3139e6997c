"""These are this tab's games. Every change goes through here, so that it is saved."""

from collections.abc import Callable
from enum import Enum, auto

from dothall.core.game import Game
from dothall.core.position import Position
from dothall.registry import FIRST_GAME
from dothall_page.state.games.save_format import is_legal
from dothall_page.state.games.saved_game import PERSON, SavedGame
from dothall_page.state.games.timeline import Timeline
from dothall_page.state.progress import earned_by, played_together
from dothall_page.state.saves import Saves


class Arrival(Enum):
    """This says how an address was reached, which decides whether it means a saved game."""

    LINK = auto()
    #: This is a frame's first address. Its host gives it the same one at every visit.
    EMBED = auto()
    #: It was reached by Back, Forward or a reload.
    RETURN = auto()


class LocalGames:
    def __init__(self, saves: Saves, pinned: Game | None) -> None:
        self._saves, self._history = saves, saves.history
        #: The page offers only this game, if its address says so.
        self.pinned = pinned
        self.forget()

    @property
    def now(self) -> SavedGame:
        return self.timeline.now

    @property
    def chosen(self) -> SavedGame:
        """This is the game to print or share. A duel that nobody has moved in was not chosen."""
        return _standard(self.now.game) if self.now.duel and not self.now.played else self.now

    def forget(self) -> None:
        """Go back to the board of a first visit."""
        game = self.pinned or FIRST_GAME
        first = SavedGame.of_duel(game.duels[0]) if game.duels else _standard(game)
        self.timeline = Timeline((first,))
        self._key: str | None = None

    def carry_on(self) -> None:
        stored = self._stored()
        if key := _latest(stored):
            self._take_up(key, stored[key])

    @property
    def would_carry_on(self) -> bool:
        """Whether a new visit that asked for nothing would open with the game on the board."""
        stored = self._history.timelines()
        if key := _latest(stored):
            return stored[key].now == self.now
        return not (self.now.linked or self.pinned)

    def open(self, wanted: SavedGame, arrival: Arrival) -> None:
        """Show the game that an address asks for. Nothing is saved until someone changes it."""
        if self.now.shows_the_same_as(wanted):
            return
        for key, timeline in [(self._key, self.timeline), *self._stored().items()]:
            if found := _meant(timeline, wanted, arrival):
                self._take_up(key, timeline.resumed(found))
                return
        past = reversed(self.timeline.games if arrival is Arrival.RETURN and wanted.moves else ())
        found = next((game for game in past if game.went_through(wanted)), None)
        self.timeline = self._made_legal(
            self.timeline.resumed(found) if found else self.timeline.begin(wanted)
        )

    def change(self, timeline: Timeline) -> None:
        self.timeline = self._made_legal(timeline)
        self._key = self._history.keep(self._key, self.timeline)
        self._saves.earn(earned_by(self.now) | played_together(self.now))

    def begin(self, game: SavedGame) -> None:
        self.change(self.timeline.begin(game))

    def resume(self, game: SavedGame) -> None:
        self.change(self.timeline.resumed(game._replace(linked=False)))

    def latest_played(self) -> list[SavedGame]:
        """Return this tab's games in which a person has moved, the latest first."""
        games = reversed(self.timeline.games[: self.timeline.at + 1])
        return [game for game in games if game.played]

    def unfinished(self, wanted: Callable[[SavedGame], bool]) -> SavedGame | None:
        """Return the latest of this tab's games that is wanted, if it was left in the middle."""
        latest = next(filter(wanted, self.latest_played()), None)
        return latest if latest and latest.in_progress else None

    def play_on(self, position: Position, reviewed: str, better: str) -> None:
        """Begin from a position in the review of a game, which may be the one on the board."""
        if reviewed == self.now.code:
            game = self.now.played_on_from(len(position.moves))
        else:
            game = SavedGame.at(position, (PERSON,) * position.players)._replace(hinted=True)
        self.begin(game._replace(better=better and position.play(better).code))

    def mark_hinted(self) -> None:
        self.change(self.timeline.changed(self.now._replace(hinted=True)))

    def saved(self) -> list[SavedGame]:
        """Return the learner's games, unfinished ones first. SAVED_GAMES must have been fetched."""
        games = filter(self._allows, self._history.games())
        return sorted(games, key=lambda game: game.finished)

    def before_own_moves(self, game: SavedGame) -> SavedGame | None:
        """Return a game as it was before this learner moved in it, if they did."""
        own = (one for timeline in self._stored().values() for one in timeline.games if one.played)
        found = next(
            (one for one in own if one.went_through(game) and one.given < game.cursor), None
        )
        return found and found.seen_at(found.given)

    def _allows(self, game: SavedGame) -> bool:
        return self.pinned in (None, game.game)

    def _stored(self) -> dict[str, Timeline]:
        """Return the stored timelines, less any in which Undo would lead out of a pinned game."""
        timelines = self._history.timelines().items()
        return {key: found for key, found in timelines if all(map(self._allows, found.games))}

    def _take_up(self, key: str | None, timeline: Timeline) -> None:
        if key and key != self._key:
            self._history.take_up(key)
        self._key = key
        self.timeline = self._made_legal(timeline)
        if self.timeline != timeline:
            self.change(self.timeline)

    def _made_legal(self, timeline: Timeline) -> Timeline:
        """Return the timeline, with a fresh game in place of a saved one that breaks the rules."""
        game = timeline.now
        if is_legal(game):
            return timeline
        if self._key:
            self._history.set_aside(self._key)
        return timeline.changed(SavedGame.at(game.position_at(0), game.seats))


def _standard(game: Game) -> SavedGame:
    others = [game.rivals[0].name if game.rivals else PERSON] * (game.rules.players - 1)
    return SavedGame.at(game.standard, (PERSON, *others))


def _latest(stored: dict[str, Timeline]) -> str | None:
    """Return the name of the latest timeline, preferring any that was played to one only seen."""
    played = (key for key, timeline in stored.items() if any(g.played for g in timeline.games))
    return next(played, None) or next(iter(stored), None)


def _meant(timeline: Timeline, wanted: SavedGame, arrival: Arrival) -> SavedGame | None:
    """Return the game in a timeline that an address stands for, if any."""
    now = timeline.now
    if arrival is Arrival.EMBED and now.in_progress and now.given == wanted.cursor:
        return now if now.went_through(wanted) else None
    if arrival is Arrival.RETURN:
        candidates = [now, *(game for game in reversed(timeline.games) if game.cursor)]
    else:
        candidates = [now] if wanted.moves else []
    return next((game for game in candidates if game.shows_the_same_as(wanted)), None)
