"""This module serves a folder whose files were compressed ahead of time."""

import os
from pathlib import Path

from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.staticfiles import PathLike, StaticFiles
from starlette.types import Scope

# These are not left to `mimetypes`, which on Windows reads whatever the registry says.
_TYPES = {
    ".css": "text/css",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".pdf": "application/pdf",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".woff2": "font/woff2",
}


class PrecompressedFiles(StaticFiles):
    def file_response(
        self,
        full_path: PathLike,
        stat_result: os.stat_result,
        scope: Scope,
        status_code: int = 200,
    ) -> Response:
        path = sent = Path(full_path)
        headers = headers_for(scope["path"].rpartition("/")[0] + "/" + path.name)
        accepted = accepted_encodings(Headers(scope=scope))
        for encoding, suffix in ("br", ".br"), ("gzip", ".gz"):
            packed = path.with_name(path.name + suffix)
            if encoding in accepted and packed.is_file():
                sent, headers["Content-Encoding"] = packed, encoding
                break
        response = super().file_response(sent, sent.stat(), scope, status_code)
        response.headers.update(headers)
        return response


def headers_for(path: str) -> dict[str, str]:
    # Files under static/ have their content's hash in their names.
    lasting = "/static/" in path
    return {
        "Content-Type": _TYPES.get(Path(path).suffix, "application/octet-stream"),
        "Cache-Control": "public, max-age=31536000, immutable" if lasting else "no-cache",
        # A sandboxed frame has no origin, so even its own files are cross-origin to it.
        "Access-Control-Allow-Origin": "*",
        "X-Content-Type-Options": "nosniff",
        "Vary": "Accept-Encoding",
    }


def accepted_encodings(headers: Headers) -> set[str]:
    header = headers.get("Accept-Encoding", "")
    offers = (offer.partition(";q=") for offer in header.lower().replace(" ", "").split(","))
    return {name for name, _, weight in offers if not weight or weight.strip("0.")}
