"""What lasts as long as the page, from which each screen is handed just what it uses."""

from typing import NamedTuple

from dothall_page.features.lesson_player.hooks import InCourse
from dothall_page.features.rooms.membership import Membership
from dothall_page.platform.device import Device
from dothall_page.routing.addresses import Addresses
from dothall_page.state.games.local_games import LocalGames
from dothall_page.state.saves import Saves
from dothall_page.state.saving_copies import Copies
from dothall_page.state.settings import Settings
from dothall_page.state.shared_tablet import SharedTablet


class Services(NamedTuple):
    device: Device
    saves: Saves
    games: LocalGames
    settings: Settings
    addresses: Addresses
    membership: Membership
    tablet: SharedTablet
    course: InCourse
    copies: Copies
