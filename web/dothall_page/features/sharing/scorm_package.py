"""A SCORM 1.2 package holds one page, and a manifest that names it as its one activity."""

import io
import zipfile
from html import escape

from dothall.core.pausable import Pausable
from dothall.lessons.lesson import Lesson

#: The whole package is smaller than this, and larger than the 2 MB that PHP takes by default.
MOST_MEGABYTES = 8
_PIECE = 100_000
_MANIFEST = """<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="dothall-{id}" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>{title}</title>
      <item identifier="lesson-{id}" identifierref="game" isvisible="true">
        <title>{title}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="game" type="webcontent" adlcp:scormtype="sco" href="index.html">
      <file href="index.html"/>
    </resource>
  </resources>
</manifest>
"""


def scorm_package(page: bytes, lesson: Lesson) -> Pausable[bytes]:
    # XML has no way to write a control character.
    title = "".join(c if c.isprintable() else " " for c in lesson.heading).strip() or "Dot Hall"
    manifest = _MANIFEST.format(id=lesson.fingerprint, title=escape(title)).encode()
    package = io.BytesIO()
    with zipfile.ZipFile(package, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in ("imsmanifest.xml", manifest), ("index.html", page):
            entry = zipfile.ZipInfo(name)
            entry.compress_type, entry.external_attr = zipfile.ZIP_DEFLATED, 0o100644 << 16
            with archive.open(entry, "w") as file:
                for start in range(0, len(content), _PIECE):
                    file.write(content[start : start + _PIECE])
                    yield
    return package.getvalue()
