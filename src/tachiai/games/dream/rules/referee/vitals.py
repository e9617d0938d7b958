"""A figure's HP, clovers and depth. What a hidden NPC has left is told to the GM alone."""

from tachiai.games.dream.content.values import LARGEST
from tachiai.games.dream.rules.events import Fell, Moved, StatChanged
from tachiai.games.dream.rules.referee.passives import max_hp
from tachiai.games.dream.rules.referee.room_writer import GM_ONLY, Play, sheet_audience


def set_hp(play: Play, figure_id: str, hp: int, rule: str = "dream-22") -> None:
    """Nothing heals past the maximum, though the GM may have put HP above it."""
    figure = play.figure(figure_id)
    hp = max(min(hp, max(max_hp(figure), figure.hp)), 0)
    play.change_figure(figure_id, hp=hp)
    play.log(StatChanged(play.name(figure_id), "hp", figure.hp, hp, rule=rule, audience=sheet_audience(figure)))


def set_clovers(play: Play, figure_id: str, clovers: int, rule: str = "dream-22") -> None:
    figure, clovers = play.figure(figure_id), min(max(clovers, 0), LARGEST)
    play.change_figure(figure_id, clovers=clovers)
    name = play.name(figure_id)
    play.log(StatChanged(name, "clovers", figure.clovers, clovers, rule=rule, audience=sheet_audience(figure)))


def set_secret_clovers(play: Play, figure_id: str, clovers: int) -> None:
    before, after = play.figure(figure_id).secret_clovers, min(clovers, LARGEST)
    play.change_figure(figure_id, secret_clovers=after)
    play.log(StatChanged(play.name(figure_id), "secret_clovers", before, after, rule="dream-8", audience=GM_ONLY))


def move_to(play: Play, figure_id: str, depth: int) -> None:
    before, depth = play.figure(figure_id).depth, min(max(depth, 0), play.options.deepest)
    if depth != before:
        play.change_figure(figure_id, depth=depth)
        play.log(Moved(play.name(figure_id), before, depth))


def note_falls(play: Play) -> None:
    """At 0 HP a character is out, and is back as soon as it has more (dream-27)."""
    for figure in play.room.figures:
        out = play.options.knockout and figure.hp <= 0
        if out != figure.out:
            play.change_figure(figure.id, out=out)
            play.log(Fell(play.name(figure.id), out))
