"""A tiny game that uses every part of the protocol.

Scenarios: `pair` (a against b); `melee` (a, c and the spy s against b and d, in two lanes); `narrated` (a pair, and the
master has a seat); `fated` (a pair, opening with secret rolls). In each, e can arrive late on b's side.
A side loses when any of it falls.

| order | does |
|---|---|
| `{"move": "guard"}` | nothing; the harmless order |
| `{"move": "strike"}` | an open 2D6 by the seat: `to_hit` or more wounds the foe |
| `{"move": "scout"}` | a secret 1D6 by the seat, which becomes its side's omen |
| `{"move": "lunge"}` | wounds, unless the foe interrupts with `{"counter": true}`, which can be countered in turn |
| `{"whisper": 1}` | answers the spy's hidden request, with 1, 2 or 3 |

| act | does |
|---|---|
| `{"taunt": seat}` | cancels that seat's request; the others keep theirs |
| `{"pray": true}` | an open 1D6 by the seat: a 6 heals |
| `{"dream": 2}` | sets the side's omen, in secret |
| `{"admit": "e"}` | brings in a late seat |
| `{"resign": true}` | ends the match |
| `{"heal": seat}` | the master's alone |
"""

from functools import partial

import msgspec
from msgspec.structs import replace

from tachiai.core.dice import Roll
from tachiai.core.errors import OrderError, SetupError
from tachiai.core.events import MASTER
from tachiai.core.protocol import Adjustable, Game, Rules
from tachiai.core.random_bot import RandomBot
from tachiai.core.requests import Ask
from tachiai.text import Message

from .state import WORDINGS, LifeChanged, Moved, OmenRead, Setup, Skirmish

PAIR = {"a": {"side": "sun"}, "b": {"side": "moon"}, "e": {"side": "moon", "late": True}}
WEST = {"c": {"side": "sun", "lane": "west"}, "d": {"side": "moon", "lane": "west"}}
SCENARIOS = {
    "pair": {"posts": PAIR},
    "melee": {"posts": PAIR | WEST | {"s": {"side": "sun", "lane": None}}},
    "narrated": {"posts": PAIR, "narrator": True},
    "fated": {"posts": PAIR, "fated": True},
}
DEEPEST_INTERRUPT = 3


def said(en, ja, **values):
    """The package's catalogues hold no test's messages, so these carry both languages."""
    return Message("{text}", text={"en": en.format(**values), "ja": ja.format(**values)})


def one_of(key, values):
    return tuple({key: value} for value in values)


def chosen(given, choices, field):
    for choice in choices:
        if given == choice and repr(dict(given)) == repr(choice):
            return choice
    raise OrderError(said("That is not allowed now.", "今それはできません。"), field=field, rule="tiny-1")


class TinyRules(Rules):
    def __init__(self, setup, revision):
        self.setup = setup
        self.posts = dict(sorted(setup.posts.items()))
        self.moves = ("guard", "strike", "scout", "lunge") if revision == 1 else ("guard", "strike", "scout")
        self.wound = revision

    def terms(self):
        return self.setup_data

    def start(self, step):
        life = {seat: self.setup.life for seat, post in self.posts.items() if not post.late}
        return Skirmish(life, {post.side: 0 for post in self.posts.values()}, casting=self.setup.fated)

    def load_state(self, data, revision):
        return msgspec.convert(data, Skirmish)

    def seats(self, state):
        return (*sorted(state.life), MASTER) if self.setup.narrator else tuple(sorted(state.life))

    def allies(self, state, seat):
        return tuple(other for other in sorted(state.life) if self.posts[other].side == self.posts[seat].side)

    def departed(self, state):
        return state.out

    def asks(self, state):
        if state.casting or self.result(state):
            return {}
        return {seat: ask for seat in self.seats(state) if (ask := self._ask(state, seat))}

    def _ask(self, state, seat):
        lane = "east" if seat == MASTER else self.posts[seat].lane
        if lane is None:
            whisper = Ask("whisper", one_of("whisper", (1, 2, 3)), group=seat, hidden=True)
            return whisper if state.omens[self.posts[seat].side] >= 4 else None
        if chain := state.interrupts.get(lane):
            counter = Ask("counter", one_of("counter", (False, True)), {"depth": len(chain) - 1}, lane)
            return counter if seat == chain[-1] else None
        return Ask("move", one_of("move", ("guard",) if seat == MASTER else self.moves), group=lane)

    def check_order(self, state, seat, order):
        return chosen(order, self._ask(state, seat).choices, "order")

    def harmless_order(self, state, seat):
        return self._ask(state, seat).choices[0]

    def resolve(self, state, orders, step):
        if state.casting:
            omens = {side: step.roll(Roll(1, 6, "0", side, "fate", audience=())).total for side in sorted(state.omens)}
            return replace(state, omens=omens, casting=False)
        seat, order = min(orders.items())
        if "whisper" in order:
            return self._with_omen(state, seat, order["whisper"], step)
        if "counter" in order:
            return self._countered(state, seat, order["counter"], step)
        state = replace(state, turn=state.turn + 1)
        step.log(*(Moved(seat, order["move"]) for seat, order in sorted(orders.items())))
        for seat, order in sorted(orders.items()):
            state = self._moved(state, seat, order["move"], step)
        if state.turn % self.setup.scene_length == 0:
            step.new_scene()
        return state

    def _moved(self, state, seat, move, step):
        if move == "strike":
            rolled = step.roll(Roll(2, 6, str(state.turn), seat, "strike", seat))
            if rolled.total >= self.setup.to_hit:
                return self._with_life(state, self._foe(state, seat), -self.wound, step)
        if move == "scout":
            rolled = step.roll(Roll(1, 6, str(state.turn), seat, "scout", seat, self.allies(state, seat)))
            return self._with_omen(state, seat, rolled.total, step)
        if move == "lunge":
            chain = (seat, self._foe(state, seat))
            return replace(state, interrupts={self.posts[seat].lane: chain} | state.interrupts)
        return state

    def _countered(self, state, seat, counters, step):
        lane = self.posts[seat].lane
        chain = state.interrupts[lane]
        step.log(Moved(seat, "counter" if counters else "yield"))
        if counters and len(chain) <= DEEPEST_INTERRUPT:
            return replace(state, interrupts=state.interrupts | {lane: (*chain, chain[-2])})
        state = replace(state, interrupts={other: rest for other, rest in state.interrupts.items() if other != lane})
        return state if counters else self._with_life(state, seat, -self.wound, step)

    def _foe(self, state, seat):
        lane, allies = self.posts[seat].lane, self.allies(state, seat)
        return min(other for other in state.life if self.posts[other].lane == lane and other not in allies)

    def _with_life(self, state, seat, change, step):
        step.log(LifeChanged(seat, state.life[seat] + change))
        return replace(state, life=state.life | {seat: state.life[seat] + change})

    def _with_omen(self, state, seat, omen, step):
        step.log(OmenRead(omen, audience=self.allies(state, seat)))
        return replace(state, omens=state.omens | {self.posts[seat].side: omen})

    def acts(self, state, seat):
        """Every legal act. This is no part of the protocol."""
        late = one_of("admit", (other for other in self.posts if other not in state.life))
        if seat == MASTER:
            return (*one_of("heal", sorted(state.life)), *late)
        fighters = (other for other in sorted(state.life) if self.posts[other].lane)
        return (*one_of("taunt", fighters), {"pray": True}, *one_of("dream", (2, 5)), *late, {"resign": True})

    def check_act(self, state, seat, act):
        return chosen(act, self.acts(state, seat), "act")

    def apply_act(self, state, seat, act, step):
        [(kind, value)] = act.items()
        if kind == "dream":
            return self._with_omen(state, seat, value, step)
        step.log(Moved(seat, kind))
        if kind == "taunt":
            step.cancel(value)
        if kind == "admit":
            return replace(state, life=state.life | {value: self.setup.life})
        if kind == "heal":
            return self._with_life(state, value, 1, step)
        if kind == "pray" and step.roll(Roll(1, 6, str(state.turn), seat, "pray", seat)).total >= 6:
            return self._with_life(state, seat, 1, step)
        return replace(state, out=(seat,)) if kind == "resign" else state

    def forfeit(self, state, seats, step):
        step.log(*(Moved(seat, "forfeit") for seat in seats))
        return replace(state, out=tuple(seats))

    def result(self, state):
        fallen = [*state.out, *(seat for seat, life in state.life.items() if life <= 0)]
        if not fallen and state.turn < self.setup.turns:
            return None
        beaten = {self.posts[seat].side for seat in fallen if seat != MASTER}
        winners = [seat for seat in sorted(state.life) if beaten and self.posts[seat].side not in beaten]
        return {"winners": winners, "experience": {seat: max(state.life[seat], 0) for seat in winners}}

    def view(self, state, viewer):
        sides = state.omens if viewer == MASTER else [self.posts[viewer].side] if viewer in self.posts else []
        omens = {side: state.omens[side] for side in sides}
        return {"turn": state.turn, "life": state.life, "interrupts": state.interrupts, "omens": omens}

    def adjustables(self, state):
        lives = {
            f"{seat}.life": Adjustable(said("{seat}: life", "{seat}: 体力", seat=seat), life, (-9, 99))
            for seat, life in state.life.items()
        }
        omens = {
            f"{side}.omen": Adjustable(said("{side}: omen", "{side}: 前兆", side=side), omen, (0, 6), secret=True)
            for side, omen in state.omens.items()
        }
        return lives | omens

    def amend(self, state, changes, step):
        life = {seat: changes.get(f"{seat}.life", life) for seat, life in state.life.items()}
        omens = {side: changes.get(f"{side}.omen", omen) for side, omen in state.omens.items()}
        return replace(state, life=life, omens=omens)

    def refit(self, state, previous, step):
        if previous.posts != self.posts:
            raise OrderError(said("The seats cannot change.", "席は変えられません。"), field="setup")
        gained = self.setup.life - previous.setup.life
        return replace(state, life={seat: life + gained for seat, life in state.life.items()})

    def seat_name(self, seat):
        return seat.upper()

    def narrate(self, event, viewer):
        return said(**WORDINGS[event["kind"]], **event) if event["kind"] in WORDINGS else None

    def describe_terms(self):
        return [said("Life: {life}", "体力: {life}", life=self.setup.life)]

    def describe_result(self, result):
        return said("Winners: {seats}", "勝者: {seats}", seats=" ".join(result["winners"]) or "-")

    def describe_order(self, order, seat):
        return said("Order: {order}", "指示: {order}", order=order)


def prepare(setup, base, revision):
    try:
        checked = msgspec.convert({**(base.setup_data if base else SCENARIOS["pair"]), **setup}, Setup)
    except msgspec.ValidationError as error:
        raise SetupError(said("Bad setup: {why}", "設定の誤り: {why}", why=error), field="setup") from error
    return TinyRules(checked, revision)


def tiny_game(revision):
    return Game(
        name="tiny",
        title=said("Tiny skirmish", "小競り合い"),
        revision=revision,
        rolls_dice=True,
        scenarios=lambda: SCENARIOS,
        prepare=partial(prepare, revision=revision),
        restore=lambda data, written_by: TinyRules(msgspec.convert(data, Setup), revision),
        bots={"random": RandomBot},
        rollers=lambda rules, state: {seat: seat for seat in rules.seats(state)},
    )


GAME = tiny_game(1)
REVISED = tiny_game(2)
"""A later release's rules: nobody may lunge, and a wound takes 2."""
