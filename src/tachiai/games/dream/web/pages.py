"""What the dream RPG adds to the site's pages."""

from tachiai.dice.table_rows import with_line_breaks
from tachiai.games.dream.content import random_tables as table_content
from tachiai.games.dream.content.expressions import bare_name, usual_name
from tachiai.games.dream.content.loader import FORMAT
from tachiai.games.dream.narration import skill_sentences
from tachiai.games.dream.narration import words as game_words
from tachiai.games.dream.web import (
    builder,
    chat,
    downloads,
    dummy,
    flow,
    forms,
    late_seats,
    new_room,
    pasted_skills,
    random_tables,
    words,
)
from tachiai.games.dream.web.campaigns import routes as campaign_routes
from tachiai.games.dream.web.campaigns.overview import own_campaigns
from tachiai.games.dream.web.cast import anchor
from tachiai.games.dream.web.display import RoomDisplay
from tachiai.games.dream.web.editor import room as editor_in_a_room
from tachiai.games.dream.web.editor import shelf as editor_on_the_shelf
from tachiai.games.dream.web.editor.room_form import address_of
from tachiai.games.dream.web.portraits import Likeness
from tachiai.games.dream.web.prompts import Prompt
from tachiai.games.dream.web.skill_picker import SkillPicker, giveable
from tachiai.games.dream.web.speakers import RoomSpeakers
from tachiai.games.dream.web.timeline import is_worth_reading, roll_in, talk_of
from tachiai.text import Message
from tachiai.web.game_pages import GamePages
from tachiai.web.log_style import LogStyle

PAGES = GamePages(
    name="dream",
    routes=[
        module.route
        for module in (
            new_room,
            late_seats,
            chat,
            forms,
            pasted_skills,
            builder,
            downloads,
            dummy,
            random_tables,
            campaign_routes,
            editor_in_a_room,
            editor_on_the_shelf,
        )
    ],
    rank=2,
    front="dream/front.html",
    own_things=own_campaigns,
    parts="dream/parts.html",
    layout="dream/layout.html",
    styles=(
        "css/room.css",
        "css/talk.css",
        "css/dream.css",
        "css/counters.css",
        "css/pasted_skills.css",
        "css/expressions.css",
        "css/phone.css",
    ),
    script="js/room.js",
    template_names={
        "anchor": anchor,
        "bare_name": bare_name,
        "editor_address": address_of,
        "flow": flow,
        "game_words": game_words,
        "giveable": giveable,
        "likeness": Likeness,
        "prompt": Prompt,
        "roll_in": roll_in,
        "sentences": skill_sentences,
        "skill_picker": SkillPicker,
        "tables": table_content,
        "talk": talk_of,
        "usual_name": usual_name,
        "with_line_breaks": with_line_breaks,
        "words": words,
    },
    kinds={FORMAT: editor_on_the_shelf.KIND_PAGES},
    shelf_links={"/dream/files": Message("Write skills or a scenario")},
    display=RoomDisplay.of,
    live=RoomDisplay.with_players,
    log_style=LogStyle(
        template="dream/log_file.html",
        is_worth_reading=is_worth_reading,
        speakers=RoomSpeakers.at,
    ),
)
