"""What the dream RPG adds to the site's pages."""

from tachiai.games.dream.content.loader import FORMAT
from tachiai.games.dream.web import builder, chat, downloads, forms, new_room
from tachiai.games.dream.web.display import RoomDisplay
from tachiai.games.dream.web.portraits import Likeness
from tachiai.web.game_pages import GamePages
from tachiai.web.kind_pages import KindPages

PAGES = GamePages(
    name="dream",
    routes=[module.route for module in (new_room, chat, forms, builder, downloads)],
    rank=2,
    front="dream/front.html",
    parts="dream/parts.html",
    layout="dream/layout.html",
    styles=("css/room.css", "css/talk.css", "css/dream.css"),
    script="js/room.js",
    template_names={"likeness": Likeness},
    kinds={FORMAT: KindPages(item="dream/shelf_item.html")},
    display=RoomDisplay.of,
)
