from dothall_page.routing.route import FromGames, Route


class WhoRoute(FromGames):
    unwritten = ("link",)
    #: The child was on their way to this room.
    room: str = ""
    #: After "Not me", this is the link that the child came by.
    link: str = ""

    def takes_the_place_of(self, other: Route) -> bool:
        return bool(self.link)


class _FromWho(Route):
    @property
    def parent(self) -> Route:
        return WhoRoute()


class MoveOutRoute(_FromWho):
    shows_own_work = True


class MoveInRoute(_FromWho):
    """With no code of stars to bring in, its screen asks for one."""

    code: str = ""


class MoreRoute(Route):
    shows_own_work = True


class PrivacyRoute(Route):
    @property
    def parent(self) -> Route:
        return MoreRoute()
