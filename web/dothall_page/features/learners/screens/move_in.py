from dothall.core.markup import Content, tag
from dothall.core.words import say, say_count
from dothall.registry import FIRST_GAME
from dothall_page.actions import Action, Submit, Typed
from dothall_page.features.learners.routes import MoveInRoute
from dothall_page.features.learners.screens.move_out import ONLY_STARS, stars_card, stars_of
from dothall_page.features.learners.screens.who import TakeBackStars
from dothall_page.features.learners.stars_code import MovedStars, read_code
from dothall_page.features.play.routes import MapRoute
from dothall_page.routing import Region, Route, Visit, screen_for
from dothall_page.state.learners import PICTURES
from dothall_page.storage.kinds import Owner
from dothall_page.widgets import copies
from dothall_page.widgets.confirm import AskingScreen, NeedsYes
from dothall_page.widgets.controls import art, button, page
from dothall_page.widgets.fields import TextBox, field


class AddStars(NeedsYes):
    #: This learner gets the stars, or a new one does if it is None.
    id: str | None


@screen_for(MoveInRoute)
class MoveInScreen(AskingScreen):
    def __init__(self, visit: Visit, route: MoveInRoute) -> None:
        super().__init__(visit)
        self._box = TextBox(self._open)
        self._moved: MovedStars | None = None
        self._arrived = False
        self._part = self._opener = copies.CopyControls(visit, Owner.LEARNER)
        if route.code:
            self._box.submit(route.code)

    def _open(self, text: str) -> None:
        self._moved = read_code(text)

    def update(self) -> None:
        self._vacant = self._tablet.vacant

    def _carry_out(self, action: Action) -> None:
        match action:
            case Typed() | Submit():
                self._box.act(action)
            case AddStars(id) if self._moved:
                self._add(self._moved, id)
            case TakeBackStars():
                self._opener.undo()
                self._opener.clear()
                self._tablet.saves.take_back_stars()
                self._arrived = False
                self._visit.tell(say("Those stars have been taken back."))
            case _:
                super()._carry_out(action)

    def _add(self, moved: MovedStars, id: str | None) -> None:
        tablet = self._tablet
        if id is None:
            tablet.welcome(self._new_picture(moved), moved.settings)
            tablet.saves.earn(moved.progress)
            tablet.saves.add_to_book(moved.book)
        else:
            tablet.hand_to(id)
            tablet.saves.bring_stars(moved.progress, moved.book)
        self._arrived = True

    @property
    def route(self) -> Route | None:
        """Move to the map's address once the stars are here, so that a reload does not add them."""
        return self._map if self._arrived else None

    @property
    def _map(self) -> Route:
        return MapRoute((self._tablet.games.pinned or FIRST_GAME).name)

    def _new_picture(self, moved: MovedStars) -> str:
        """Return the child's own picture if it is free, or else another, or "" if none is left."""
        free = PICTURES if self._vacant else self._tablet.learners.free_pictures
        return moved.picture if moved.picture in free else next(iter(free), "")

    def view(self) -> Region:
        if self._arrived:
            return page("move-in", say("Your stars have arrived."), self._arrival(), back=self._map)
        contents = self._whose_stars(self._moved) if self._moved else self._link_form()
        title = say("Bring my stars from another tablet")
        return page("move-in", title, contents, tag("p", say(ONLY_STARS)))

    def _link_form(self) -> Content:
        label = say("Take my stars to another tablet")
        first = say("On the other tablet, tap your picture and then “{button}”.", button=label)
        return (
            tag("p", first),
            tag("p", say("Scan its QR code with this tablet’s camera, or paste its link here.")),
            self._box.view(say("Link")),
            button(say("OK"), Submit(), cls="main"),
        )

    def _whose_stars(self, moved: MovedStars) -> Content:
        here = {} if self._vacant else self._tablet.learners.pictures
        mine = [
            button((art(f"me-{one}"), say(PICTURES[one])), AddStars(id)) for id, one in here.items()
        ]
        picture = self._new_picture(moved)
        why = new = None
        if picture:
            label = say("Add me as a new player: {name}", name=say(PICTURES[picture]))
            new = button(label, AddStars(None, sure=True), cls="main")
        else:
            why = say("This tablet has no room for another player.")
        if picture and picture != moved.picture:
            name = say(PICTURES[moved.picture])
            why = say("Someone here is {name} already. If it is you, tap it below.", name=name)
        return (
            stars_card(moved),
            tag("p", why) if why else None,
            new,
            field(say("I am here already"), mine) if mine else None,
            self._is_it_you(self._asking) if isinstance(self._asking, AddStars) else None,
        )

    def _is_it_you(self, adding: AddStars) -> Content:
        id = adding.id or ""
        words = say(
            "{name} has {stars} on this tablet. Is that really you, and not another child?",
            name=say(PICTURES[self._tablet.learners.pictures.get(id, "fish")]),
            stars=say_count("{count} star", "{count} stars", self._tablet.stars_of(id)),
        )
        return self._question(adding, words)

    def _arrival(self) -> Content:
        tablet = self._tablet
        owner = stars_card(stars_of(tablet))
        label = say("Save it all as a file")
        how = say("On the other tablet, tap “{button}”. Then open that file here.", button=label)
        undo = button(say("Not my stars: undo"), TakeBackStars(), picture="undo")
        rest = tag("p", say(ONLY_STARS), " ", how), copies.open_button(say("Import"))
        return (
            owner,
            button(say("Play!"), self._map, picture="play", cls="main"),
            tag("div", rest, cls="prompt"),
            copies.what_was_opened(self._opener),
            tag("div", undo, cls="choices") if tablet.saves.brought_stars else None,
        )
