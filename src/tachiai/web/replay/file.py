"""The replay as one file. It holds only what a spectator may know, and no script, so it is safe to post."""

from dataclasses import dataclass, field

from markupsafe import Markup

from tachiai.server.routes.matches import terms_in_words
from tachiai.table.table import Table
from tachiai.text import Language
from tachiai.web.game_pages import pages_of
from tachiai.web.log import log_title
from tachiai.web.logged_step import LoggedStep
from tachiai.web.packed_match import PackedMatch
from tachiai.web.render import environment, inline_styles
from tachiai.web.replay.frames import every_frame
from tachiai.web.stills import Stills

MOST_STEPS = 20_000
JUMPS = 20


@dataclass
class Scene:
    """A stage, and the frames in a row that show it unchanged."""

    stage: Markup
    frames: dict[int, list[LoggedStep]] = field(default_factory=dict)
    """By number."""


def about(table: Table) -> dict[str, object]:
    """What a replay's templates say of the match as a whole."""
    result = table.match.result
    return {
        "title": log_title(table),
        "outcome": table.match.rules.describe_result(result) if result else None,
        "terms": terms_in_words(table)[:-1],
        "head": table.match.head,
    }


def write_replay(packed: PackedMatch, language: Language, root: str) -> str:
    table = packed.unpack()
    pages, templates = pages_of(table.game.name), environment(language, root)
    draw = vars(templates.get_template(pages.parts).module)["stage"]
    # Every stage is drawn for one place, so that equal ones are found. No text in a match can hold that match's head.
    anywhere = f"frame-{table.match.head[:12]}"
    scenes: list[Scene] = []
    stills, drawn, count = Stills(), None, 0
    for count, frame in enumerate(every_frame(table, None), 1):
        before, drawn = drawn, str.strip(draw(frame.display, anywhere))
        if drawn != before:
            scenes.append(Scene(Markup(stills.refer_to(drawn).replace(anywhere, f"frame-{count}"))))
        scenes[-1].frames[count] = frame.steps
    return templates.get_template("replay/file.html").render(
        styles=inline_styles(pages),
        scenes=scenes,
        stills=stills.definitions,
        count=count,
        jumps=range(1, count + 1, count // JUMPS + 1),
        **about(table),
    )
