"""The site's icons, manifest and service worker let it be installed as an app."""

import io
import json

from PIL import Image, ImageDraw

from dothall_host.builder import scripts

_WALL, _FLOOR, _DOT, _THREAD = "#ddf1fd", "#efdfc2", "#8a7351", "#4b3bb5"
ICON_SIDES = (180, 192, 512)


def icon(side: int) -> bytes:
    """Draw the picture of icon.svg, with room round it for a launcher to crop."""
    image = Image.new("RGB", (1024, 1024), _FLOOR)
    pen, places = ImageDraw.Draw(image), (290, 512, 734)
    for dot in ((x, y) for x in places for y in places):
        pen.circle(dot, 40, _DOT)
    thread = [(290, 734), (290, 512), (734, 290)]
    pen.line(thread, _THREAD, 96)
    for bend, radius in zip(thread, (48, 48, 96), strict=True):
        pen.circle(bend, radius, _THREAD)
    file = io.BytesIO()
    image.resize((side, side), Image.Resampling.LANCZOS).quantize(32).save(file, "PNG")
    return file.getvalue()


def manifest(paths: dict[str, str]) -> bytes:
    icons = [
        {"src": paths[f"icon-{side}.png"], "sizes": f"{side}x{side}", "type": "image/png"}
        for side in ICON_SIDES
    ]
    look = {"display": "standalone", "background_color": _WALL, "theme_color": _WALL}
    return json.dumps({"name": "Dot Hall", "start_url": ".", "icons": icons, **look}).encode()


def service_worker(build: str, files: dict[str, bytes], optional: list[str]) -> bytes:
    sizes = {path: len(content) for path, content in files.items()}
    values = json.dumps([build, sizes, optional])
    facts = f"const [BUILD,FILES,OPTIONAL]={values};\n"
    return facts.encode() + scripts.esbuild("worker.js", "--format=iife")
