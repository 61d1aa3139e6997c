"""Share or embed: a link, its QR code and a frame, with the teacher's settings in the address."""

from typing import TYPE_CHECKING

from dothall.codes import load
from dothall.markup import Content, Markup, tag
from dothall.words import say
from dothall_page.address import Address
from dothall_page.screens.screen import Screen
from dothall_page.state.saved_game import PERSON, SavedGame
from dothall_page.state.settings import CHOICES
from dothall_page.widgets.controls import page
from dothall_page.widgets.fields import copy_field, setting_field
from dothall_page.widgets.settings_fields import settings_fields
from dothall_print.preview import qr_svg

if TYPE_CHECKING:
    from dothall_page.shell.app import App


class ShareScreen(Screen):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.sitting = sitting = app.table.sitting
        self.chosen = {name: app.settings[name] for name in CHOICES} | {
            "scope": "position" if sitting.cursor else "game",
            "rival": next((seat for seat in sitting.seats if seat != PERSON), PERSON),
            "board": sitting.board,
        }

    def do_set(self, choice: str) -> None:
        name, value = choice.split("=")
        self.chosen[name] = value

    @property
    def link(self) -> str:
        chosen, game = self.chosen, self.sitting.game
        query = {
            name: chosen[name] for name, values in CHOICES.items() if chosen[name] != values[0]
        }
        query["lang"] = chosen["lang"]  # or each tablet would use its own
        address = Address(Address.read(self.app.device.address()).site, query, "")
        if chosen["scope"] == "all":
            return str(address)
        query["only"] = game.name
        # Whoever opens a position has the next move.
        start = self.sitting.position if chosen["scope"] == "position" else load(chosen["board"])
        seats = tuple(
            PERSON if seat == start.player else chosen["rival"] for seat in range(start.players)
        )
        return str(address.showing(SavedGame.at(start, seats)))

    def view(self) -> Markup:
        link, game = self.link, self.sitting.game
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
        if self.chosen["scope"] == "game":
            grids = sorted({*game.boards, self.sitting.position.grid})
            boards = {f"{game.name}:{grid}": grid.label for grid in grids}
            fields.append(self._choice(say("Board"), "board", boards))
        if self.chosen["scope"] != "all" and game.rivals:
            rivals = {PERSON: say("A person")} | {r.name: say(r.title) for r in game.rivals}
            fields.append(self._choice(say("Against"), "rival", rivals))
        form = tag("div", fields, settings_fields(self.chosen.__getitem__), cls="form")
        results = (
            qr_svg(link, say("QR code")),
            copy_field(say("Link"), "link", link),
            copy_field(say("Code to embed"), "snippet", str(frame)),
        )
        both = tag("div", form, tag("div", results, cls="preview-side"), cls="with-preview")
        return page("share", say("Share or embed"), both, back="more")

    def _choice(self, label: str, name: str, options: dict[str, str]) -> Markup:
        return setting_field(label, name, self.chosen[name], options)
