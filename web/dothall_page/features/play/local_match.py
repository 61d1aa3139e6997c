from functools import partial

from dothall.core.game import Duel
from dothall.core.pictures.shapes import DrawOptions
from dothall.core.position import Position
from dothall.core.rivals import Mood, Rival
from dothall.core.words import say
from dothall.registry import RIVALS
from dothall_page.platform.downloads import FetchFailure
from dothall_page.routing import SharedState
from dothall_page.state.games.match import (
    RIVAL_PAUSE_MILLISECONDS,
    BackToMyGame,
    FetchRival,
    Match,
    MatchCommand,
    NewGame,
    PlayAgain,
    Player,
    Redo,
    Status,
    Undo,
)
from dothall_page.state.games.saved_game import PERSON, SavedGame
from dothall_page.state.jobs import Jobs
from dothall_page.state.journey import wing_kept_by
from dothall_page.state.progress import WON, earned_by


class LocalMatch(Match):
    def __init__(self, shared: SharedState) -> None:
        self._games, self._saves = shared.games, shared.saves
        self._learners, self._clock = shared.tablet.learners, shared.device.clock
        #: A rival was last set to think about this turn.
        self._thinking_of: object = None
        #: This says why a rival could not be downloaded.
        self._trouble: FetchFailure | None = None

    @property
    def position(self) -> Position:
        return self._games.now.position

    @property
    def turn(self) -> object:
        game = self._games.now
        return game.seed, game.board, game.moves[: game.cursor]

    @property
    def players(self) -> list[Player]:
        game, players = self._games.now, []
        for seat, (name, holder) in enumerate(zip(game.names, game.seats, strict=True)):
            player = Player(name, wins=game.wins(seat) if game.people > 1 else None)
            if holder != PERSON:
                mood = _mood_of(game, seat)
                line = RIVALS[holder].lines.get(mood) if mood else None
                says = say(line) if line else ""
                player = player._replace(face=game.faces[seat], mood=mood, says=says)
            elif game.emblems:
                player = player._replace(face=game.emblems[seat])
            elif self._learners.listed:
                player = player._replace(face=f"me-{self._learners.picture}")
            players.append(player)
        return players

    @property
    def duel(self) -> Duel | None:
        return self._games.now.duel

    def with_players(self, options: DrawOptions) -> DrawOptions:
        return self._games.now.with_players(options)

    @property
    def my_turn(self) -> bool:
        return self._games.now.rival_to_move is None

    @property
    def over(self) -> bool:
        return self.position.over

    @property
    def commands(self) -> dict[type[MatchCommand], bool]:
        timeline = self._games.timeline
        commands = {Undo: bool(timeline.undone()), Redo: bool(timeline.redone()), NewGame: True}
        if self.over:
            commands[PlayAgain] = True
        if self._trouble:
            commands[FetchRival] = True
        if timeline.displaced:
            commands[BackToMyGame] = True
        return commands

    def is_own_seat(self, seat: int) -> bool:
        """Where people share the tablet, the learner is Sun, who began their first game."""
        game = self._games.now
        return game.people == 1 or game.holder(seat) == 0

    def play(self, after: Position) -> None:
        self._games.change(self._games.timeline.reached(after))

    def obey(self, command: MatchCommand) -> None:
        games, timeline = self._games, self._games.timeline
        match command:
            case Undo():
                games.change(timeline.undone() or timeline)
            case Redo():
                games.change(timeline.redone() or timeline)
            case NewGame():
                games.begin(games.now.again(swap=False))
            case PlayAgain():
                games.begin(games.now.again(swap=True))
            case BackToMyGame() if timeline.displaced:
                games.resume(timeline.displaced)
            case FetchRival():
                self._trouble = None

    def update(self, jobs: Jobs) -> None:
        if (turn := self.turn) != self._thinking_of:
            jobs.cancel("rival")
            self._thinking_of, self._trouble = turn, None
        rival = self._games.now.rival_to_move
        if rival and "rival" not in jobs and not self._trouble:
            due = self._clock.now() + RIVAL_PAUSE_MILLISECONDS
            think = partial(self._think, jobs, rival, due)
            needs = ("search",) if rival.searches else ()
            jobs.fetch("rival", needs, think, partial(self._give_up, jobs))

    def _think(self, jobs: Jobs, rival: Rival, due: float) -> None:
        def decided(move: str) -> None:
            pause = max(0, due - self._clock.now())
            jobs.later("rival", pause, lambda: self.play(self.position.play(move)))

        jobs.work("rival", rival.think(self.position, self._games.now.seed), decided)

    def _give_up(self, jobs: Jobs) -> None:
        self._trouble = jobs.failure

    def status(self, options: DrawOptions) -> Status:
        game, position = self._games.now, self.position
        guide, names = game.game.guide, game.names
        if position.over:
            won = any(game.seats[seat] == PERSON for seat in position.winners)
            won &= len(position.winners) < position.players and game.given < game.cursor
            return Status(self._result(names), guide.ending(position, names), won=won)
        name = names[position.player]
        if self._trouble:
            # If the network gave an answer, the screen's notice says what it was.
            why = "" if self._trouble.answer else say("Check the Wi-Fi and try again.")
            return Status(say("{name} did not arrive.", name=name), why)
        recap = guide.recap(position, names, options)
        if game.rival_to_move:
            return Status(say("{name} is thinking…", name=name), recap)
        rival = next((RIVALS[seat] for seat in game.seats if seat != PERSON), None)
        if rival and game.just_begun:
            habit = rival.habit_on(position) if rival.habit_on else rival.habit
            recap = say("{name}: {habit}", name=say(rival.title), habit=say(habit))
            if game.hopeless_seat:
                recap = say("From this side, {name} cannot be beaten.", name=say(rival.title))
        elif not position.moves and not recap:
            recap = say(game.game.blurb)
        if position.players == 1:
            return Status(guide.prompt(position, options), recap)
        turn = say("Your turn.") if game.people == 1 else say("{name}’s turn.", name=name)
        return Status(f"{turn} {guide.prompt(position, options)}", recap)

    def _result(self, names: list[str]) -> str:
        game, position = self._games.now, self.position
        if position.score is not None:
            score = game.game.guide.score_words(position.score)
            if game.is_example:
                return say("This game makes {score}.", score=score)
            return say("You made {score}!", score=score)
        winners = position.winners
        if len(winners) == position.players:
            return say("It is a draw!")
        if len(winners) > 1:
            return say("The win is shared: {names}!", names=", ".join(names[w] for w in winners))
        (winner,) = winners
        if game.people != 1 or game.seats[winner] != PERSON:
            return say("{name} wins!", name=names[winner])
        mark, rival = next(iter(earned_by(game)), None), RIVALS[game.seats[winner - 1]]
        if not (mark and (game.duel or (position.grid, winner) in game.game.pack(rival))):
            return say("You win!")
        clean = self._saves.progress.get(mark) == WON
        if clean and (wing := wing_kept_by(mark)):
            return say("You win! {wing}: you are its champion!", wing=say(wing.title))
        return say("You win! A star for your map.") if clean else say("You win, with hints!")


def _mood_of(game: SavedGame, seat: int) -> Mood | None:
    """Return a rival's mood, judged by sight so that it gives away no more than Help would."""
    position, guide = game.position, game.game.guide
    if position.over:
        if len(position.winners) == position.players:
            return None
        return "won" if seat in position.winners else "lost"
    if game.just_begun:
        return "ready"
    if guide.cornered(position, seat):
        return "worried"
    others = (other for other in range(position.players) if other != seat)
    return "pleased" if any(guide.cornered(position, other) for other in others) else None
