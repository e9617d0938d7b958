"""What odds and evens adds to the site's pages."""

from tachiai.web.game_pages import GamePages

from ..rules import NAMES

PAGES = GamePages(name="odds", parts="odds/parts.html", styles=["score.css"], template_names={"names": NAMES})
