from dothall_page.archives import Archive
from dothall_page.routing import Feature

FEATURE = Feature(
    __name__,
    {
        "qr": Archive((".",)),
        "lab-sharing": Archive((".screens.lab_link",), ("learning", "qr")),
        "pit-sharing": Archive(
            (".screens.share_pit_map", ".screens.share_pit_puzzle"), ("pit", "qr")
        ),
        "teaching": Archive(
            (
                ".one_file",
                ".scorm_package",
                ".small_package",
                ".screens.files",
                ".screens.share_lesson",
            )
        ),
    },
)
