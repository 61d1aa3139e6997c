"""These functions read JSON from a link, a file or storage, which may hold anything."""

import json
import re
from typing import Any

# Deep nesting overflows the browser's own stack, and kills Python before it can raise anything.
_DEEPEST = 40


def read_json(text: str | bytes) -> Any:
    """Parse JSON, or raise ValueError. Bytes may be UTF-8 or UTF-16."""
    if isinstance(text, bytes):
        text = text.decode(json.detect_encoding(text))
    if text.count("[") + text.count("{") > _DEEPEST:
        depth = 0
        for bracket in re.sub(r'(?s)"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++', "", text):
            depth += 1 if bracket in "[{" else -1
            if not 0 <= depth <= _DEEPEST:
                raise ValueError("nested too deeply")
    return json.loads(text)


def read_json_object(text: str | None) -> dict[str, Any]:
    """Parse a JSON object, or return an empty one if the text is anything else."""
    try:
        found = read_json(text or "{}")
    except ValueError:
        return {}
    return found if isinstance(found, dict) else {}
