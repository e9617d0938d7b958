"""What mecha tactics adds to the site's pages."""

from tachiai.games.mecha.narration import words
from tachiai.games.mecha.narration.rulings import RESULTS, STEPS
from tachiai.games.mecha.rules.questions import FINAL_ANSWERS
from tachiai.games.mecha.web import geometry, new_battle, planner_routes, special_equipment
from tachiai.games.mecha.web.adjustables import adjustables_in
from tachiai.games.mecha.web.counters import stacked
from tachiai.games.mecha.web.differences import BATTLE_WORDS
from tachiai.games.mecha.web.display import StillDisplay, live_display
from tachiai.games.mecha.web.mail import desk
from tachiai.games.mecha.web.mail import new_battle as new_mail_battle
from tachiai.games.mecha.web.offers import offer_to_resign
from tachiai.games.mecha.web.setup_choices import with_setup_choices
from tachiai.games.mecha.web.workshop import starts
from tachiai.games.mecha.web.workshop.form import KIND_PAGES
from tachiai.games.mecha.web.workshop.trial_battle import trial_of
from tachiai.text import Message
from tachiai.web.game_pages import GamePages

PAGES = GamePages(
    name="mecha",
    routes=[module.route for module in (planner_routes, new_battle, starts, new_mail_battle, desk)],
    rank=3,
    front="mecha/front.html",
    parts="mecha/parts.html",
    styles=[
        f"css/{name}.css"
        for name in ("mail", "guided", "land", "map", "plan", "specials", "battle", "rulings", "notices")
    ],
    script="js/page.js",
    template_names={
        "trial_of": trial_of,
        "geometry": geometry,
        "stacked": stacked,
        "adjustables_in": adjustables_in,
        "words": words,
        "equipment": special_equipment,
        "FINAL_ANSWERS": FINAL_ANSWERS,
        "HAND_STEPS": STEPS,
        "RESULTS": RESULTS,
    },
    shelf_links={"/workshop": Message("Mecha workshop")},
    kinds=KIND_PAGES,
    display=StillDisplay,
    live=live_display,
    tells_ruling=lambda display: bool(display.beats),
    own_terms=with_setup_choices,
    offer=offer_to_resign,
    asides=("resignation",),
    seat_page=desk.page_for_seat,
    setup_words=BATTLE_WORDS,
)
