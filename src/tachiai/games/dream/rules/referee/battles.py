"""A battle's rounds: a start, one action phase for each character, and an end (dream-24, dream-27)."""

from msgspec.structs import replace

from tachiai.games.dream.rules.events import BattleBegan, BattleEnded, OrderSet, RoundBegan, Waited
from tachiai.games.dream.rules.referee import conditions, vitals
from tachiai.games.dream.rules.referee.checks import changed
from tachiai.games.dream.rules.referee.declarations import seat_order
from tachiai.games.dream.rules.referee.passives import speed, standing_changes, suffers
from tachiai.games.dream.rules.referee.room_reader import Stage, is_pc
from tachiai.games.dream.rules.referee.room_writer import Play
from tachiai.games.dream.rules.state import Battle, Frame, Victor

MOST_UNASKED_ROUNDS = 3


def has_two_sides(stage: Stage) -> bool:
    return len({figure.side for figure in stage.standing}) == 2


def begin_battle(play: Play) -> None:
    play.change(battle=Battle(), cues=tuple(cue for cue in play.room.cues if cue != "battle"))
    conditions.renew(play, "round", "battle")
    play.log(BattleBegan())


def end_battle(play: Play, victor: Victor, rule: str = "dream-27") -> None:
    play.drop_chain()
    play.change(battle=None, victor=victor)
    play.log(BattleEnded(victor, rule))
    conditions.renew(play, "round", "battle")
    for figure in play.room.figures:
        conditions.end(play, figure.id, lambda each: each.lasts is not None and each.unit != "checks")


def turn_order(stage: Stage) -> tuple[str, ...]:
    """By speed, with PCs first on ties."""
    ranked = sorted(stage.room.figures, key=lambda each: (-speed(each), not is_pc(each), seat_order(stage, each)))
    return tuple(figure.id for figure in ranked)


def work(play: Play, battle: Battle) -> bool:
    """With nothing on the stack. Whether anything could be done."""
    if not has_two_sides(play):
        _end_by_itself(play, next((figure.side for figure in play.standing), "nobody"))
    elif battle.paused:
        return False
    elif battle.part == "end" and play.rounds_begun >= MOST_UNASKED_ROUNDS:
        play.change(battle=replace(battle, paused=True))
    elif battle.part == "start":
        order = battle.order or turn_order(play)
        play.change(battle=replace(battle, part="phases", order=order))
        play.log(OrderSet("turns", tuple(play.name(each) for each in order if not play.figure(each).out)))
    elif battle.part == "end":
        _turn_round(play, battle)
    elif battle.actor is None:
        _next_phase(play, battle)
    else:
        return _close_phase(play, battle, battle.actor)
    return True


def _end_by_itself(play: Play, victor: Victor) -> None:
    end_battle(play, victor)
    if victor != "players":
        play.change(cues=("end",))


def _turn_round(play: Play, battle: Battle) -> None:
    for figure in play.room.figures if battle.round else ():
        if not figure.out and (changes := standing_changes(play, figure, ("hp",))):
            vitals.set_hp(play, figure.id, changed(figure.hp, changes, "hp"))
        conditions.run_down(play, figure.id, "rounds")
    vitals.note_falls(play)
    if not has_two_sides(play):
        return
    if battle.round >= play.options.round_limit:
        _end_by_itself(play, "nobody")
        return
    conditions.renew(play, "round")
    play.change(battle=Battle(round=battle.round + 1, part="start"))
    play.rounds_begun += 1
    play.log(RoundBegan(battle.round + 1))
    play.push(Frame(what="round", phase="round_start"))


def _next_phase(play: Play, battle: Battle) -> None:
    actor = next((each for each in battle.order if each not in battle.acted and not play.figure(each).out), None)
    if actor:
        play.change(battle=replace(battle, actor=actor), beat=play.room.beat + 1)
    else:
        play.change(battle=replace(battle, part="end"))
        play.push(Frame(what="round", phase="round_end"))


def _close_phase(play: Play, battle: Battle, actor: str) -> bool:
    figure = play.figure(actor)
    if actor not in battle.acted and not figure.out:
        if not suffers(play, figure, "stun"):
            return False
        play.log(Waited(play.name(actor), stunned=True))
    conditions.run_down(play, actor, "phases")
    play.change(battle=replace(battle, actor=None, acted=tuple(dict.fromkeys((*battle.acted, actor)))))
    return True
