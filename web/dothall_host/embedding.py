"""A blog turns a pasted link into the game through oEmbed, to which the front page points."""

import gzip
import hashlib
import re
from functools import lru_cache
from urllib.parse import urlencode

from starlette.requests import Request
from starlette.responses import JSONResponse, PlainTextResponse, Response

from dothall.core.links import read_link
from dothall.core.markup import tag
from dothall_host.static_files import accepted_encodings, headers_for
from dothall_host.static_site import built_site
from dothall_page.features.sharing.snippet import HEIGHT, WIDTH, snippet


async def front_page(request: Request) -> Response:
    """Serve index.html with a link to oEmbed added, since that needs the site's own address."""
    page = (built_site() / "index.html").read_bytes()
    packed = "gzip" in accepted_encodings(request.headers)
    content, etag = _with_oembed_link(page, _origin(request), request.url.query, packed)
    headers = headers_for("/index.html") | {"ETag": etag}
    if request.headers.get("If-None-Match") == etag:
        return Response(status_code=304, headers=headers)
    return Response(content, headers=headers | ({"Content-Encoding": "gzip"} if packed else {}))


async def oembed(request: Request) -> Response:
    asked, origin = request.query_params, _origin(request)
    link = read_link(asked.get("url", ""))
    if asked.get("format", "json") != "json":
        return PlainTextResponse("Only format=json is offered.", 501)
    if not origin or link.site.lower().removesuffix("index.html").rstrip("/") != origin:
        return PlainTextResponse("url must be a link to this Dot Hall.", 404)
    if "teacher" in link.query or re.search(r"(?i)teacher=|card=|names:", link.fragment):
        return PlainTextResponse("That link is private. Use the one for pupils.", 401)
    width = _at_most(WIDTH, asked.get("maxwidth", ""))
    height = _at_most(HEIGHT, asked.get("maxheight", ""))
    answer = {
        "version": "1.0",
        "type": "rich",
        "title": "Dot Hall",
        "provider_name": "Dot Hall",
        "provider_url": f"{origin}/",
        "width": width,
        "height": height,
        "html": snippet(str(link), width, height),
    }
    return JSONResponse(answer, headers={"Access-Control-Allow-Origin": "*"})


def _at_most(usual: int, most: str) -> int:
    return min(usual, int(most)) if re.fullmatch(r"[1-9][0-9]{0,5}", most) else usual


def _origin(request: Request) -> str:
    """Return the site's origin, which goes into the page, or "" unless Host is plainly a host."""
    host = request.headers.get("Host", "").lower()
    plain = re.fullmatch(r"([a-z0-9._-]{1,253}|\[[0-9a-f:.]{2,45}\])(:[0-9]{1,5})?", host)
    return f"{request.scope['scheme']}://{host}" if plain else ""


@lru_cache(maxsize=16)
def _with_oembed_link(page: bytes, origin: str, query: str, packed: bool) -> tuple[bytes, str]:
    if origin:
        asking = urlencode({"format": "json", "url": f"{origin}/?{query}".removesuffix("?")})
        href = f"{origin}/oembed?{asking}"
        pointer = tag("link", rel="alternate", type="application/json+oembed", href=href)
        page = page.replace(b"</title>", b"</title>" + pointer.encode(), 1)
    content = gzip.compress(page, mtime=0) if packed else page
    return content, f'"{hashlib.sha256(content).hexdigest()[:16]}"'
