"""Share or embed: a link, its QR code and a frame, with the teacher's settings in the address."""

from dothall.codes import load
from dothall.markup import Content, Markup, tag
from dothall.words import say
from dothall_page import routes
from dothall_page.actions import Action, Choose
from dothall_page.routes.addresses import Addresses
from dothall_page.screens.screen import Screen
from dothall_page.state.saved_game import PERSON, SavedGame
from dothall_page.state.settings import CHOICES, Settings
from dothall_page.widgets.controls import page
from dothall_page.widgets.fields import choice_field, copy_field
from dothall_page.widgets.qr import qr_svg
from dothall_page.widgets.regions import Region
from dothall_page.widgets.settings_fields import settings_fields
from dothall_page.widgets.share_links import share_links


class ShareScreen(Screen):
    def __init__(self, shared: SavedGame, settings: Settings, addresses: Addresses) -> None:
        self._shared, self._addresses = shared, addresses
        self._chosen = settings.current | {
            "scope": "position" if shared.cursor else "game",
            "rival": next((seat for seat in shared.seats if seat != PERSON), PERSON),
            "board": shared.board,
        }

    def act(self, action: Action) -> None:
        if isinstance(action, Choose):
            self._chosen[action.name] = action.value
        else:
            super().act(action)

    @property
    def _link(self) -> str:
        chosen = self._chosen
        query = {
            name: chosen[name] for name, values in CHOICES.items() if chosen[name] != values[0]
        }
        query["lang"] = chosen["lang"]  # or each tablet would use its own
        link = self._addresses.site.to(query)
        if chosen["scope"] == "all":
            return str(link)
        # Whoever opens a position has the next move.
        start = self._shared.position if chosen["scope"] == "position" else load(chosen["board"])
        seats = tuple(
            PERSON if seat == start.player else chosen["rival"] for seat in range(start.players)
        )
        return str(link.to({"only": start.game}).to(*routes.Play(start.code, seats).location))

    def view(self) -> Region:
        link, game = self._link, self._shared.game
        frame = tag(
            "iframe",
            src=link,
            title="Dot Hall",
            width=700,
            height=560,
            allow="fullscreen",
            style="border:0;max-width:100%",
        )
        scopes = {
            "all": say("All the games"),
            "game": say(game.title),
            "position": say("This position"),
        }
        fields: list[Content] = [self._choice(say("Share"), "scope", scopes)]
        if self._chosen["scope"] == "game":
            grids = sorted({*game.boards, self._shared.position.grid})
            boards = {f"{game.name}:{grid}": grid.label for grid in grids}
            fields.append(self._choice(say("Board"), "board", boards))
        if self._chosen["scope"] != "all" and game.rivals:
            rivals = {PERSON: say("A person")} | {r.name: say(r.title) for r in game.rivals}
            fields.append(self._choice(say("Against"), "rival", rivals))
        form = tag("div", fields, settings_fields(self._chosen), cls="form")
        results = (
            qr_svg(link, say("QR code")),
            copy_field(say("Link"), "link", link),
            share_links(link, say(game.title) if self._chosen["scope"] != "all" else "Dot Hall"),
            copy_field(say("Code to embed"), "snippet", str(frame)),
        )
        both = tag("div", form, tag("div", results, cls="preview-side"), cls="with-preview")
        return page("share", say("Share or embed"), both)

    def _choice(self, label: str, name: str, options: dict[str, str]) -> Markup:
        return choice_field(label, name, self._chosen[name], options)
