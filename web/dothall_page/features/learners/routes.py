from dothall_page.routing import Route


class WhoRoute(Route):
    back_to = "games"
    unwritten = ("link",)
    #: The child was on their way to this room.
    room: str = ""
    #: After "Not me", this is the link that the child came by.
    link: str = ""

    def takes_the_place_of(self, other: Route) -> bool:
        return bool(self.link)


class MoveOutRoute(Route):
    back_to = "who"
    shows_own_work = True


class MoveInRoute(Route):
    """With no code of stars to bring in, its screen asks for one."""

    back_to = "who"
    code: str = ""


class MoreRoute(Route):
    shows_own_work = True


class PrivacyRoute(Route):
    back_to = "more"
