from dothall_page.archives import Archive
from dothall_page.features.rooms.membership import Membership
from dothall_page.features.rooms.routes import read_room_link
from dothall_page.routing import Feature

FEATURE = Feature(
    __name__,
    {"online": Archive((".",)), "page": Archive((".membership",))},
    read_room_link,
    Membership,
)
