"""A small SCORM package holds only a lesson, and a script that fetches the game from a site.

The game then runs as the platform's own page, just as the whole package does. So the platform's
runtime and storage are at hand, and the site is asked for nothing but files.

Packages that teachers have uploaded outlive the build that made them. Every later site must keep
PAGE_ON_THE_SITE, with its blanks for the site's address and for the edition.
"""

import json
from html import escape

from dothall.core.links import Link
from dothall.core.markup import tag
from dothall.core.words import language_in_use, say
from dothall_page.platform.packaging import Packaging

#: The number is the version of what a package expects of it.
PAGE_ON_THE_SITE = "scorm-1.txt"
SITE_BLANK = "https://site.invalid/"
_PATIENCE_SECONDS = 30
_PAGE = """<!doctype html>
<html lang="{language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="referrer" content="no-referrer">
<meta name="color-scheme" content="light dark">
{edition}
<title>Dot Hall</title>
<link rel="icon" href="data:,">
<style>
body {{ max-width: 30rem; margin: 1.5rem auto; padding: 0 1rem; font: 1.1rem system-ui; }}
button {{ min-height: 44px; padding: 0 1.5em; font: inherit; font-weight: bold; }}
small {{ overflow-wrap: anywhere; }}
</style>
<p id="coming" role="status">{coming}</p>
<div id="failed" role="alert" hidden>
<p>{failed}</p>
<p><button type="button" onclick="location.reload()">{retry}</button></p>
<p><small>{for_staff}</small></p>
</div>
<script>
(async function () {{
  const meta = document.querySelector("meta[name=edition]");
  const edition = JSON.parse(meta.content);
  const blank = '<meta name="edition" content="">';
  const stop = new AbortController();
  setTimeout(() => stop.abort(), {seconds} * 1000);
  try {{
    const how = {{ cache: "no-cache", credentials: "omit", signal: stop.signal }};
    const response = await fetch(new URL("{page}", edition.site), how);
    const page = await response.text();
    if (!response.ok || !page.includes(blank) || !page.includes("{site_blank}")) throw response;
    edition.site = new URL(".", response.url).href;
    meta.content = JSON.stringify(edition);
    document.open();
    document.write(page.split("{site_blank}").join(edition.site).split(blank).join(meta.outerHTML));
    document.close();
  }} catch (error) {{
    document.getElementById("coming").hidden = true;
    document.getElementById("failed").hidden = false;
  }}
}})();
</script>
</html>
"""


def can_load_from(site: Link) -> bool:
    """Whether a platform's pupils could fetch from a site. Platforms use HTTPS, so it must too."""
    return site.secure and not site.local


def small_page(packaging: Packaging) -> bytes:
    """Write the package's one page, for the site that `packaging` names."""
    site = packaging.site.removesuffix("index.html").rstrip("/") + "/"
    edition = json.dumps(packaging._replace(site=site)._asdict())
    words = {
        "coming": say("Your lesson is on its way…"),
        "failed": say(
            "Your lesson did not arrive. Check the Wi-Fi, then try again. If it still does not "
            "come, tell your teacher."
        ),
        "retry": say("Try again"),
        "for_staff": say(
            "For the teacher: this package loads from {site}, which is down, is blocked here, or "
            "does not send the header Access-Control-Allow-Origin. The whole SCORM package needs "
            "no site.",
            site=site,
        ),
    }
    page = _PAGE.format(
        language=language_in_use(),
        edition=tag("meta", name="edition", content=edition),
        seconds=_PATIENCE_SECONDS,
        page=PAGE_ON_THE_SITE,
        site_blank=SITE_BLANK,
        **{name: escape(text) for name, text in words.items()},
    )
    return page.encode()
