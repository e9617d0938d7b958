"""A battle's rounds: a start, one action phase for each character, and an end (dream-24, dream-27)."""

from msgspec.structs import replace

from tachiai.games.dream.rules.events.battles import BattleBegan, BattleEnded, OrderSet, RoundBegan, Waited
from tachiai.games.dream.rules.past import NOTHING_YET
from tachiai.games.dream.rules.referee import conditions, summons, vitals
from tachiai.games.dream.rules.referee.checks import changed
from tachiai.games.dream.rules.referee.declarations import seat_order
from tachiai.games.dream.rules.referee.passives import passive_changes, suffers
from tachiai.games.dream.rules.referee.room_reader import RoomReader, is_pc
from tachiai.games.dream.rules.referee.room_writer import RoomWriter
from tachiai.games.dream.rules.referee.stats import speed
from tachiai.games.dream.rules.state import Battle, StackFrame, Victor

MOST_UNASKED_ROUNDS = 3


def has_two_sides(room: RoomReader) -> bool:
    return len({figure.side for figure in room.standing}) == 2


def begin_battle(room: RoomWriter) -> None:
    room.change(battle=Battle(), cues=tuple(cue for cue in room.state.cues if cue != "battle"))
    conditions.renew(room, "round", "battle")
    room.log(BattleBegan())


def end_battle(room: RoomWriter, victor: Victor, rule: str = "dream-27") -> None:
    room.drop_chain()
    room.change(battle=None, victor=victor)
    room.log(BattleEnded(victor, rule))
    conditions.renew(room, "round", "battle")
    summons.send_back(room)
    for figure in room.state.figures:
        room.change_figure(figure.id, past=NOTHING_YET)
        conditions.end(room, figure.id, lambda each: each.lasts is not None and each.unit != "checks")


def turn_order(room: RoomReader) -> tuple[str, ...]:
    """The characters in order of speed, with PCs first on ties."""
    ranked = sorted(room.state.figures, key=lambda each: (-speed(each), not is_pc(each), seat_order(room, each)))
    return tuple(figure.id for figure in ranked)


def work(room: RoomWriter, battle: Battle) -> bool:
    """Take the battle one step on, with nothing on the stack. False if somebody has to be asked."""
    if not has_two_sides(room):
        _end_by_itself(room, next((figure.side for figure in room.standing), "nobody"))
    elif battle.paused:
        return False
    elif battle.part == "end" and room.rounds_begun >= MOST_UNASKED_ROUNDS:
        room.change(battle=replace(battle, paused=True))
    elif battle.part == "start":
        order = battle.order or turn_order(room)
        room.change(battle=replace(battle, part="phases", order=order))
        room.log(OrderSet("turns", tuple(room.name(each) for each in order if not room.figure(each).out)))
    elif battle.part == "end":
        _turn_round(room, battle)
    elif battle.actor is None:
        _next_phase(room, battle)
    else:
        return _close_phase(room, battle, battle.actor)
    return True


def _end_by_itself(room: RoomWriter, victor: Victor) -> None:
    end_battle(room, victor)
    if victor != "players":
        room.change(cues=("end",))


def _turn_round(room: RoomWriter, battle: Battle) -> None:
    for figure in room.state.figures if battle.round else ():
        if not figure.out and (changes := passive_changes(room, figure, ("hp",))):
            vitals.set_hp(room, figure.id, changed(figure.hp, changes, "hp"))
        if not figure.away:
            conditions.run_down(room, figure.id, "rounds")
    vitals.note_falls(room)
    if not has_two_sides(room):
        return
    if battle.round >= room.options.round_limit:
        _end_by_itself(room, "nobody")
        return
    conditions.renew(room, "round")
    room.change(battle=Battle(round=battle.round + 1, part="start", again=battle.again))
    room.rounds_begun += 1
    room.log(RoundBegan(battle.round + 1))
    room.push(StackFrame(what="round", phase="round_start"))


def _next_phase(room: RoomWriter, battle: Battle) -> None:
    again = tuple(each for each in battle.again if not room.figure(each).out)
    waiting = (each for each in battle.order if each not in battle.acted and not room.figure(each).out)
    actor = again[0] if again else next(waiting, None)
    battle = replace(battle, actor=actor, again=again, extra="due" if again else None)
    if actor:
        room.change(battle=battle, beat=room.state.beat + 1)
    else:
        room.change(battle=replace(battle, part="end"))
        room.push(StackFrame(what="round", phase="round_end"))


def _close_phase(room: RoomWriter, battle: Battle, actor: str) -> bool:
    figure = room.figure(actor)
    if not battle.has_its_order and not figure.out:
        if not suffers(room, figure, "stun"):
            return False
        room.log(Waited(room.name(actor), stunned=True))
    conditions.run_down(room, actor, "phases")
    room.change(battle=replace(battle.with_order_given(), actor=None, extra=None))
    return True
