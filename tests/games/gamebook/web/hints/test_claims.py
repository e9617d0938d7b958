"""Every claim of every hint, checked by having the rules play that exchange."""

import json
import random

import pytest
from msgspec.structs import replace

from tachiai.core.setups import rules_for
from tachiai.games.gamebook.content.books.model import Condition, Effect, SecondColumn
from tachiai.games.gamebook.content.fighters import BUNDLED
from tachiai.games.gamebook.game import GAME
from tachiai.games.gamebook.rules import events
from tachiai.games.gamebook.rules.clash import clash_of, holdings_of
from tachiai.games.gamebook.rules.duel_rules import DuelRules
from tachiai.games.gamebook.rules.exchange import after_exchange
from tachiai.games.gamebook.rules.resolution import after_orders
from tachiai.games.gamebook.rules.setup import Entrant, Setup
from tachiai.games.gamebook.rules.state import Aim, Intent, opening_duel
from tachiai.games.gamebook.web.hints.sheet import hints_in
from tests.games.gamebook.solver.books import COLOURS, random_pairing
from tests.paths import SHARED

pytestmark = pytest.mark.rule("duel-5", "duel-6", "duel-10", "duel-43")
MOVES_CHECKED = 3
"""In each position."""
MAY_SAY_LESS = ("stops", "avoids", "unhurt", "takes", "drops", "regains", "heals")
"""Only blows are said to be stopped. A critical's gear, and healing after a wound, depend on the damage."""


def facts_of(setup, duel, own, theirs):
    """What comes of the two moves of two seats, as the verbs and words of claims."""
    (seat, move), (opponent, reply) = own, theirs
    intents = Intent(seat, move, (Aim(opponent, move, True),)), Intent(opponent, reply, (Aim(seat, reply, True),))
    log = []
    after_exchange(setup, duel, clash_of(setup, intents, holdings_of(setup, duel.fighters)), log)
    facts = set()
    for event in log:
        match event:
            case events.BlowLanded(victim, damage=damage) if damage:
                facts.add(("wounded" if victim == seat else "wounds", ""))
            case events.GearChanged(owner, lost, regained):
                facts.update(("drops" if owner == seat else "takes", gear) for gear in lost)
                facts.update(("regains", gear) for gear in regained if owner == seat)
            case events.EffectBegan(victim, by, effect=effect) if (victim, by) == (opponent, seat):
                facts.add(("inflicts", effect.name or ""))
            case events.Healed(healed) if healed == seat:
                facts.add(("heals", ""))
            case events.RangeChanged(range=at_range):
                facts.add(("opens" if at_range == "extended" else "closes", ""))
    return facts if ("wounded", "") in facts else facts | {("stops", ""), ("avoids", ""), ("unhurt", ""), ("safe", "")}


def toward(intent, opponent):
    return next(aim.move for aim in intent.aims if aim.opponent == opponent)


def check(prompt, duel, seat, move, hint):
    setup, opponent = prompt.tables.setup, hint.opponent
    played = toward(next(each for each in prompt.menus[seat].every_intent if each.move == move), opponent)
    replies = [reply for reply in setup.moves[opponent].values() if reply.range == setup.moves[seat][played].range]
    facts = {reply.page: facts_of(setup, duel, (seat, played), (opponent, reply.page)) for reply in replies}
    is_narrowed = hint.heading is not None and "can do now" in hint.heading.render("en")
    asked = {toward(each, seat) for each in prompt.menus[opponent].every_intent} if is_narrowed else set(facts)
    for claim in hint.advice.claims:
        true_of = {reply for reply in facts if (claim.verb, claim.word) in facts[reply]}
        named = {
            reply.page
            for kind in claim.against.kinds
            for reply in replies
            if all(reply.matches((term,)) for term in kind.terms)
        }
        if claim.against.is_all_but:
            assert asked - named <= true_of, claim
            left_out = len(named & true_of)
        else:
            assert named <= true_of, claim
            left_out = len(true_of & asked - named) - claim.against.unnamed
        assert left_out == 0 or (left_out > 0 and claim.verb in MAY_SAY_LESS), claim
    # A danger or a chance is never passed over.
    for verb in ("wounds", "wounded"):
        assert any(claim.verb == verb for claim in hint.advice.claims) == any(
            (verb, "") in facts[each] for each in asked
        )


def verbs_checked(rules, seed, exchanges=8):
    chance, verbs = random.Random(seed), set()
    duel = opening_duel(rules.setup)
    while not duel.ending and duel.exchanges < exchanges:
        prompt = rules.prompt(duel)
        seat = chance.choice(list(prompt.menus))
        hints = hints_in(prompt, duel, seat)
        for move in chance.sample(sorted(hints), min(MOVES_CHECKED, len(hints))):
            for hint in hints[move]:
                check(prompt, duel, seat, move, hint)
                verbs.update(claim.verb for claim in hint.advice.claims)
        orders = {
            each: chance.choice([order for order in ask.choices if "move" in order])
            for each, ask in prompt.asks.items()
        }
        duel = after_orders(prompt, duel, orders, [])
    return verbs


def rules_of(*books, **options):
    return rules_for(
        GAME, {"fighters": {seat: {"book": book} for seat, book in zip("abcd", books, strict=False)}, **options}
    )


def with_rarer_rules(book, chance):
    """Some of its pages get a condition or an effect, and some of its moves a second column."""
    conditions = (Condition(has=("weapon",)), Condition(opponent_lacks=("weapon",)), Condition(against=COLOURS[:2]))

    def effect():
        what = chance.choice([{"modifier": -2}, {"score": 2}, {"lose": ("weapon",)}, {"only": COLOURS[:1]}])
        return Effect("hex", if_hit=chance.random() < 0.5, lasts=2, **what)

    def page(plain):
        asking = {"condition": chance.choice(conditions), "otherwise": chance.choice([None, *book.pages])}
        extras = (asking, {"effect": effect()}, {"inflict": effect()})
        return replace(
            plain, **{key: value for each in extras if chance.random() < 0.25 for key, value in each.items()}
        )

    moves = tuple(replace(move, without=SecondColumn(-3)) if chance.random() < 0.3 else move for move in book.moves)
    return replace(book, moves=moves, pages={number: page(plain) for number, plain in book.pages.items()})


def generated(seed):
    pairing, chance = random_pairing(seed, close=8, extended=7, body=15, gear=0.3), random.Random(seed)
    books = (with_rarer_rules(book, chance) for book in pairing.books)
    return DuelRules(Setup(pairing.edition, 200, tuple(map(Entrant, "ab", books))))


@pytest.mark.parametrize("at", range(len(BUNDLED)), ids=list(BUNDLED))
def test_every_claim_is_true_of_the_bundled_books(at):
    names = list(BUNDLED)
    rules = rules_of(names[at], names[at - 1], edition=("new", "old")[at % 2])
    assert {"wounds", "wounded"} <= verbs_checked(rules, at)


def test_every_claim_is_true_of_generated_books_with_conditions_effects_and_redirects():
    verbs = set().union(*(verbs_checked(generated(seed), seed) for seed in range(25)))
    assert verbs == {
        "wounds",
        "stops",
        "unhurt",
        "avoids",
        "wounded",
        "safe",
        "takes",
        "inflicts",
        "drops",
        "regains",
        "heals",
        "opens",
        "closes",
    }


@pytest.mark.soak
@pytest.mark.parametrize("seed", range(25, 400))
def test_every_claim_is_true_of_many_more_generated_books(seed):
    verbs_checked(generated(seed), seed, exchanges=30)


@pytest.mark.rule("duel-30", "duel-32")
def test_among_several_every_claim_is_true_of_the_opponent_whom_it_names():
    assert "wounded" in verbs_checked(rules_of("knight", "spearman", "ogre"), 3, exchanges=5)


@pytest.mark.long
def test_every_claim_is_true_of_printed_books():
    books = [json.loads(file.read_bytes()) for file in sorted((SHARED / "books").glob("*.json"))]
    if not books:
        pytest.skip("there are no printed books here")
    for at, book in enumerate(books):
        assert "wounded" in verbs_checked(rules_of(book, books[at - 1]), at)
