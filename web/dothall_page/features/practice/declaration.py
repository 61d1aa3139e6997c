from dothall_page.archives import Archive
from dothall_page.routing import Feature

FEATURE = Feature(
    __name__,
    {
        "learning": Archive((".screens.lab", ".screens.practice")),
        "qr": Archive((".screens.lab_link",)),
    },
)
