import re
from typing import ClassVar

from dothall.core.links import Link
from dothall.core.words import say
from dothall_page.routing import InRoom, Location, OnlyInRoom, Route, word_in


class PitMenuRoute(Route):
    back_to = "games"
    by_name, words = False, ("pit", "snake", "against")
    personal = shows_own_work = True
    #: This is a map of the child's own, as a link has it.
    map: str = ""
    #: The map's other snakes are of this kind or, if it is empty, of the child's usual kind.
    against: str = ""

    @property
    def fallback(self) -> Route:
        return PitMenuRoute()

    @property
    def way_back(self) -> str:
        return say("My map") if self.map else ""

    @property
    def location(self) -> Location:
        rival = {"against": self.against} if self.against else {}
        return Location({"pit": "menu"} | rival, self.map)


class _FromPitMenu(Route):
    back_to = "pit-menu"
    by_name, shows_own_work = False, True
    #: This is what follows `?pit=` in its address, with its fields in braces.
    pattern: ClassVar[str]

    @property
    def location(self) -> Location:
        return Location({"pit": self.pattern.format_map(vars(self))}, vars(self).get("map", ""))


class PitGameRoute(_FromPitMenu):
    personal = True
    map: str
    #: This is the number of the child's own snake.
    snake: int = 1
    #: This has the same meaning as `PitMenuRoute.against`.
    against: str = ""

    @property
    def saved_as(self) -> str:
        # This is downloaded with the pit's screens.
        from dothall.games.pit.maps import without_check

        return f"{self.snake}/{without_check(self.map)}"

    @property
    def location(self) -> Location:
        seat = {} if self.snake == 1 else {"snake": str(self.snake)}
        rival = {"against": self.against} if self.against else {}
        return Location({"pit": "play"} | seat | rival, self.map)


class PitMapRoute(_FromPitMenu):
    """With no map to start from, this leads to the one that the child drew last."""

    personal, pattern = True, "map"
    map: str = ""


class PitTutorialRoute(_FromPitMenu):
    pattern = "tutorial-{step}"
    step: int = 1


class WatchPitRoute(_FromPitMenu):
    pattern = "demo"


class PitPuzzleRoute(_FromPitMenu):
    pattern = "puzzle-{number}"
    number: int

    @property
    def saved_as(self) -> str:
        return f"puzzle/{self.number}"

    @property
    def way_back(self) -> str:
        return say("My puzzle")


class PitRulesRoute(InRoom):
    back_to = "pit-menu"


class ScheduleRoute(OnlyInRoom):
    pass


class ContestEntryRoute(OnlyInRoom):
    pass


class ContestPitRoute(OnlyInRoom):
    pass


def read_pit_link(link: Link) -> Route | None:
    if "pit" not in link.query:
        return None
    name, snake, map = word_in(link, "pit"), word_in(link, "snake"), link.fragment
    if puzzle := re.fullmatch(r"(?:puzzle-)?([0-9]{1,4})", name):
        return PitPuzzleRoute(int(puzzle[1]))
    if name == "demo":
        return WatchPitRoute()
    if step := re.fullmatch(r"tutorial(?:-([0-9]))?", name):
        return PitTutorialRoute(int(step[1] or 1))
    against = word_in(link, "against") if map else ""
    if name == "play":
        return PitGameRoute(map, int(snake) if re.fullmatch(r"[0-9]{1,4}", snake) else 1, against)
    return PitMapRoute(map) if name == "map" else PitMenuRoute(map, against)
