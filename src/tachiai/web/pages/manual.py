"""The pages of the rules manual."""

from starlette.responses import Response

from tachiai.server.calls import HttpCall
from tachiai.server.errors import nothing_here
from tachiai.server.router import Routes
from tachiai.web.manual import page_html, page_names
from tachiai.web.render import page, refusal_page

route = Routes(refusal_page)


@route("GET", "/rules")
def manuals(call: HttpCall) -> Response:
    headings = {name: page_html(name, call.language).partition("</h1>")[0].striptags() for name in page_names()}
    return page(call, "manuals.html", titles=headings)


@route("GET", "/rules/{name}")
def manual(call: HttpCall) -> Response:
    name = call.path["name"]
    if name not in page_names():
        raise nothing_here()
    return page(call, "manual.html", text=page_html(name, call.language, call.site.settings.root))
