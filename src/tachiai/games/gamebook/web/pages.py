"""What the duel adds to the site's pages."""

from tachiai.games.gamebook.narration.boosts import boost_in_words
from tachiai.games.gamebook.narration.words import FATE_NAMES, RANGE_NAMES, reason_for, word
from tachiai.games.gamebook.web import book_downloads, book_maker, booklet, comment_box, fighter_pages
from tachiai.games.gamebook.web.awards import as_awarded
from tachiai.games.gamebook.web.book_editor import KIND_PAGES
from tachiai.games.gamebook.web.coach import routes as coach
from tachiai.games.gamebook.web.differences import DUEL_WORDS
from tachiai.games.gamebook.web.display import DuelDisplay, roster
from tachiai.games.gamebook.web.entry import routes as entry
from tachiai.games.gamebook.web.figures import draw_figure
from tachiai.games.gamebook.web.live import live_display
from tachiai.games.gamebook.web.move_working import combinations, total_of, working
from tachiai.games.gamebook.web.offers import draw_offer
from tachiai.games.gamebook.web.printed_words import GEAR, as_fields_and_comment, usual_terms
from tachiai.games.gamebook.web.profile import with_careers
from tachiai.games.gamebook.web.reasons import with_reasons
from tachiai.text import Message
from tachiai.web.game_pages import GamePages

PAGES = GamePages(
    name="gamebook",
    routes=[module.route for module in (fighter_pages, book_downloads, book_maker, booklet, coach, comment_box, entry)],
    rank=1,
    front="gamebook/front.html",
    parts="gamebook/parts.html",
    styles=("css/duel.css", "css/paper.css", "css/teaching.css"),
    script="js/match.js",
    template_names={
        "figure": draw_figure,
        "roster": roster,
        "word": word,
        "reason_for": reason_for,
        "working": working,
        "total_of": total_of,
        "combinations": combinations,
        "boost_in_words": boost_in_words,
        "range_names": RANGE_NAMES,
        "fate_names": FATE_NAMES,
        "usual_terms": usual_terms,
        "usual_gear": GEAR,
        "as_fields_and_comment": as_fields_and_comment,
    },
    footer_links={"/fighters": Message("My fighters")},
    shelf_links={"/make": Message("Make a book"), "/enter": Message("Enter a printed book")},
    kinds=KIND_PAGES,
    display=DuelDisplay.of,
    live=live_display,
    own_terms=with_careers,
    setup_words=DUEL_WORDS,
    offer=draw_offer,
    asides=("draw_offered", "draw_declined", "move_raised"),
    mark_awards=as_awarded,
    with_reasons=with_reasons,
)
