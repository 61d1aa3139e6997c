from dothall.core.errors import BadCode
from dothall.core.pictures.shapes import DrawOptions, extent_of
from dothall.core.words import say
from dothall.lab.lab import GRID, Lab
from dothall.lab.picture import draw_lab
from dothall_print.drawing import Placement
from dothall_print.errors import BadSheet
from dothall_print.layout import Page, heading
from dothall_print.order import Order


def lab_page(order: Order) -> list[Page]:
    try:
        lab = Lab.read(order.picture)
    except BadCode as error:
        raise BadSheet(str(error), "picture") from error
    link, about = (
        order.link(lab.code, {"screen": "lab"}),
        " ".join(lab.caption(order.notation)).strip(),
    )
    page, body = heading(order, order.title or say("Length Lab"), about, link)
    shapes = draw_lab(lab, DrawOptions(notation=order.notation))
    extent = extent_of(GRID, shapes)
    whole = Placement.within(extent.grid, body._replace(height=min(body.height, body.width * 1.1)))
    hall = whole._replace(origin=whole.at((-extent.left, -extent.bottom)))
    return [(*page, *whole.dots(), *hall.inked(shapes[1:]))]
