"""The rules manual, from the same Markdown that the repository shows."""

import re
from functools import cache, partial
from pathlib import Path

from markdown_it import MarkdownIt
from markupsafe import Markup
from starlette.responses import Response

from tachiai.server.calls import Call
from tachiai.server.errors import nothing_here
from tachiai.server.router import Routes
from tachiai.text import Language
from tachiai.web.render import page, refusal_page

route = Routes(refusal_page)
# A checkout's own files come first, so that an editable install shows edits. A wheel carries a copy.
FOLDERS = (Path(__file__).parents[4] / "docs" / "rules", Path(__file__).parents[1] / "rules")
CLAUSE_HEADING = re.compile(r"<h3>([a-z]+-\d[\w-]*) ")
LINK = re.compile(r'<a href="([^"]*)">(.*?)</a>', re.DOTALL)


@cache
def _files() -> dict[str, Path]:
    folder = next(folder for folder in FOLDERS if (folder / "duel.md").is_file())
    return {path.name: path for path in folder.glob("*.md")}


@cache
def _html(name: str, language: Language, root: str = "") -> Markup:
    source = _files()[f"{name}.md" if language == "en" else f"{name}.{language}.md"].read_text("utf-8")
    text = MarkdownIt("commonmark", {"html": False}).enable("table").render(source)
    # A browser would show a line break between Japanese letters as a space.
    text = re.sub(r"(?<=[^\x00-\x7f])\n(?=[^\x00-\x7f])", "", text)
    text = CLAUSE_HEADING.sub(r'<h3 id="\1"><span class="clause">\1</span> ', text)
    return Markup(LINK.sub(partial(_site_link, root), text))


def _site_link(root: str, link: re.Match[str]) -> str:
    """Another page of the manual is on the site. The repository's other pages are not."""
    file, _, anchor = link[1].partition("#")
    if file and file not in _files():
        return link[2]
    clause = re.match(r"[a-z]+-\d+", anchor)
    name, *suffixes = file.split(".")
    address = f"{root}/rules/{name}" if file else ""
    if not anchor and link[2] in ("English", "日本語"):
        address += "?lang=ja" if "ja" in suffixes else "?lang=en"
    if clause:
        address += f"#{clause[0]}"
    return f'<a href="{address}">{link[2]}</a>'


@route("GET", "/rules")
def manuals(call: Call) -> Response:
    names = sorted(name.removesuffix(".md") for name in _files() if name.count(".") == 1)
    headings = {name: _html(name, call.language).partition("</h1>")[0].striptags() for name in names}
    return page(call, "manuals.html", titles=headings)


@route("GET", "/rules/{name}")
def manual(call: Call) -> Response:
    name = call.path["name"]
    if "." in name or f"{name}.md" not in _files():
        raise nothing_here()
    return page(call, "manual.html", text=_html(name, call.language, call.site.settings.root))
