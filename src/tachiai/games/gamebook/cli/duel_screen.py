"""A duel drawn in the terminal. Every colour is also named in words."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby
from operator import itemgetter

from rich.columns import Columns
from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from tachiai.cli import console
from tachiai.cli.console import worded
from tachiai.core.events import Data
from tachiai.core.protocol import AnyRules
from tachiai.games.gamebook.narration.boosts import boost_in_words
from tachiai.games.gamebook.narration.effects import lasting_in_words
from tachiai.games.gamebook.narration.reasons import reasons_in
from tachiai.games.gamebook.narration.words import RANGE_NAMES, Words, comment_on, reason_for, word
from tachiai.games.gamebook.rules.view import DuelView, FighterView, SheetLine
from tachiai.text import Message, signed

GAUGE_WIDTH = 20
# Text on a ground of its own can be read on a dark terminal and on a light one.
COLOUR_STYLES = {
    "orange": "black on dark_orange",
    "red": "bright_white on red",
    "blue": "bright_white on blue",
    "green": "black on green",
    "yellow": "black on bright_yellow",
    "white": "black on bright_white",
    "black": "bright_white on grey23",
    "brown": "bright_white on orange4",
}
EVENT_STYLES = {
    "moves_revealed": "bold",
    "blow_landed": "bold red",
    "effect_hurt": "red",
    "recoiled": "red",
    "healed": "green",
    "duel_ended": "bold",
}


class DuelScreen:
    def __init__(self, rules: AnyRules) -> None:
        self.rules = rules
        self.terminal = console.rich_console()

    def tell(self, events: Sequence[Data], seat: str) -> None:
        for step in (list(group) for _, group in groupby(events, key=itemgetter("step"))):
            self._tell_step(step, seat)

    def _tell_step(self, events: Sequence[Data], seat: str) -> None:
        reasons = reasons_in(self.rules.setup, events, seat)
        for place, event in enumerate(events):
            if message := self.rules.narrate(event, seat):
                line = Text.assemble(
                    (worded(message), EVENT_STYLES.get(event["kind"], "")), (f" [{event['rule']}]", "dim")
                )
                self.terminal.print(line, soft_wrap=True)
            for reason in reasons.get(place, ()):
                self.terminal.print(Text(worded(reason)), soft_wrap=True)

    def show_fighters(self, duel: DuelView) -> None:
        title = Message("Exchange {number}: {range}", number=duel.exchanges + 1, range=RANGE_NAMES[duel.range])
        self.terminal.print()
        self.terminal.rule(Text(worded(title), "bold"), characters="-", align="left", style="dim")
        rows = [
            (Text(worded(self.rules.seat_name(seat)), "bold"), gauge(fighter), Text(condition(fighter)))
            for seat, fighter in duel.fighters.items()
        ]
        self.terminal.print(grid(rows))

    def show_sheet(self, duel: DuelView) -> None:
        """The legal moves by colour, and then the barred ones by their reason."""
        own = duel.fighters[str(duel.seat)]
        legal: dict[str, list[Text]] = defaultdict(list)
        barred: dict[str, list[str]] = defaultdict(list)
        for line in own.sheet or ():
            if line.bar is None:
                legal[line.move.colour].append(entry(line, own.words))
            elif line.move.range == duel.range:
                barred[worded(reason_for(line.bar, own.words))].append(f"{line.move.page} {worded(line.move.name)}")
        rows = [(swatch(colour, own.words), Columns(entries, padding=(0, 3))) for colour, entries in legal.items()]
        self.terminal.print()
        self.terminal.print(grid(rows))
        for reason, moves in barred.items():
            self.terminal.print(
                Text(worded(Message("{reason}: {moves}", reason=reason, moves=moves)), "dim"), soft_wrap=True
            )
        self.show_boosts(own)
        if own.may_escape:
            console.say(Message("You may type escape, to leave the duel as its loser."))

    def show_boosts(self, own: FighterView) -> None:
        """Each that can be paid for now, with the barred moves that it frees, and how to type one (duel-45)."""
        example = None
        for name, boost in own.boosts.items():
            if lines := [line for line in own.sheet or () if name in line.boosts]:
                console.say(Message("Boost: {boost}", boost=boost_in_words(name, boost, own.words)))
                if freed := [line.move.page for line in lines if line.bar]:
                    console.say(Message("It frees these moves: {moves}", moves=freed))
                example = example or f"{lines[0].move.page}+{worded(word(name, own.words))}"
        if example:
            console.say(Message("To use a boost, type it after the move: {example}", example=example))


def grid(rows: Sequence[Sequence[RenderableType]]) -> Table:
    table = Table.grid(padding=(0, 2))
    for _ in rows[0][:-1]:
        table.add_column(no_wrap=True, max_width=32, overflow="crop")
    table.add_column(overflow="fold")
    for row in rows:
        table.add_row(*row)
    return table


def gauge(fighter: FighterView) -> Text:
    full = max(1, GAUGE_WIDTH * fighter.body // fighter.max_body)
    style = "green" if 3 * full > GAUGE_WIDTH else "red"
    return Text.assemble(
        ("#" * full, style), ("." * (GAUGE_WIDTH - full), "dim"), f" {fighter.body}/{fighter.max_body}"
    )


def condition(fighter: FighterView) -> str:
    words = fighter.words
    lines: list[object] = [Message("{title} (page {page})", title=fighter.title, page=fighter.page)]
    lines += comment_on(fighter.comment, words) if fighter.comment else []
    if fighter.last_move_note:
        lines.append(Message("{move}: {note}", move=fighter.last_move_name, note=fighter.last_move_note))
    lines += (Message("Effect: {effect}.", effect=lasting_in_words(each, words)) for each in fighter.effects)
    if fighter.lost:
        lines.append(Message("Lost: {gear}", gear=[word(gear, words) for gear in fighter.lost]))
    lines += (f"{worded(word(name, words))} {left}" for name, left in fighter.attributes.items())
    return "\n".join(map(worded, lines))


def swatch(colour: str, words: Words) -> Text:
    return Text.assemble((f" {worded(word(colour, words))} ", COLOUR_STYLES.get(colour, "reverse")))


def entry(line: SheetLine, words: Words) -> Text:
    move = line.move
    text = Text.assemble((f"{move.page:2}", "bold"), " ", worded(move.name))
    if line.total:
        text.append(f" {signed(line.total)}", "cyan")
    if line.is_doubled:
        text.append(" x2", "cyan")
    if line.is_second_column:
        text.append(f" ({worded(Message('second column'))})", "cyan")
    if move.recoil:
        text.append(f" ({worded(Message('recoil {damage}', damage=move.recoil))})", "red")
    for name, cost in move.costs.items():
        text.append(f" ({worded(word(name, words))} {cost})", "magenta")
    return text
