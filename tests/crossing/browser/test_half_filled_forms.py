"""Forms are half filled while others act, join, leave and correct, and the connection drops.

What is then sent is what was on the screen, once, and its outcome is visible. The forms are found on the page.
"""

from random import Random

import pytest
from playwright.sync_api import expect

from tests.crossing.browser.forms import SCRIPT, body_shown, forms_on
from tests.crossing.browser.network import Network
from tests.crossing.browser.others import Others
from tests.games.mecha.web.browser.test_battle import SURE, machine
from tests.games.mecha.web.ruled_battle import ONE_SHOT, seal_plans, setup_by_hand
from tests.server.hosting import Client
from tests.web.browser.test_identities import TEAMS
from tests.web.browser.test_sending import hurry, plan

pytestmark = pytest.mark.browser
SOAK = range(2, 6)
TRIES = 5
"""How often a page sends an order before it says that it was not delivered."""
LOSSES = [(), ("request",), ("answer",), ("answer", "request", "answer"), ("request",) * TRIES, ("answer",) * TRIES]
GONE = "is no longer offered"
ENDS_THE_MATCH = "End the dream, and close the room"
BATTLE = {"machines": [machine("aoi", "blue", "1011", 1), machine("beni", "red", "1010", 4)], "rules": SURE}


class Sitting:
    """One person's page, at a table with a master."""

    def __init__(self, server, visit, game, setup, seat, seed, **table):
        self.random = Random(f"{game} {seat} {seed}")
        self.match = Client(server.http).seated(game, setup, master=True, **table)
        self.person = hurry(visit(server.url))
        self.page = self.person.page
        self.page.add_init_script(path=SCRIPT)
        self.network = Network(self.person, server, self.match)
        self.others = Others(self.match, game, seat, self.random)
        self.person.sit(self.match, seat)
        self.sent = set()
        self.put_off = ENDS_THE_MATCH

    def catch_up(self):
        self.page.evaluate("person.caughtUp()")

    def disturb(self, others_act):
        """Everything happens, in any order, and some of it while the page is cut off."""
        others = self.others
        happenings = [others.talk, others.leave_and_join, others.correct, *([others.act] if others_act else [])]
        cut_off = self.random.randrange(len(happenings))
        for number, happen in enumerate(self.random.sample(happenings, len(happenings))):
            if number == cut_off:
                self.network.cut_socket()
            happen()
            if number == cut_off:
                self.network.mend_socket()
            self.catch_up()

    def new_forms(self):
        self.catch_up()
        return list(
            {
                form.kind: form
                for form in forms_on(self.page)
                if form.kind not in self.sent and form.label != self.put_off
            }.values()
        )

    def fill_and_send(self, others_act=True):
        """Every kind of form that is new is half filled at once. So each also sits through the sending of the rest."""
        waiting = [form for form in self.new_forms() if form.fill_half(self.random)]
        if not waiting:
            return
        self.disturb(others_act)
        self.random.shuffle(waiting)
        while waiting := self.still_filled(waiting):
            self.send(waiting.pop())
        # Those that went with their question have successors.
        for form in self.new_forms():
            if form.fill_half(self.random):
                self.others.talk()
                self.catch_up()
                if self.still_filled([form]):
                    self.send(form)

    def still_filled(self, forms):
        """The forms that are as they were left. The page must have said what became of the rest."""
        screens, said = self.page.evaluate(
            "numbers => [numbers.map(person.screen), person.closeLateReply()]", [form.number for form in forms]
        )
        kept = []
        for form, screen in zip(forms, screens, strict=True):
            if screen is None:
                assert [text for text in form.typed if text not in said] == [], f"{form} has gone without a word"
            elif changed := form.choices_missing_from(screen):
                assert GONE in form.ask("reply"), f"{form} no longer shows {changed}"
            else:
                kept.append(form)
        return kept

    def send(self, form):
        if not form.fill_what_is_required(self.random) or GONE in form.ask("reply"):
            return
        if not self.page.evaluate("aim => person.aim(aim)", [form.number, self.random.random()]):
            return
        losses, is_cut_off = self.random.choice(LOSSES), self.random.random() < 0.25
        if is_cut_off:
            self.network.cut_socket()
            self.others.talk()
        screen = form.ask("screen")
        assert screen["is_valid"], form
        self.network.arrivals.clear()
        self.network.lose(*losses)
        notes = self.press(form)
        if len(losses) == TRIES:
            assert any("Not delivered." in note for note in notes), form
            self.catch_up()
            # An order that the page shows as sealed is not sent again.
            is_settled = "answer" in losses and self.network.arrivals[0].url.endswith("/orders")
            notes = None if is_settled or form.ask("screen") != screen else self.press(form)
        if is_cut_off:
            self.network.mend_socket()
        self.catch_up()
        self.judge(form, body_shown(screen["pairs"]), notes)

    def press(self, form):
        """Returns the notes that came into sight."""
        form.ask("notes")
        self.page.evaluate_handle("person.button()").click()
        self.page.wait_for_function("number => !person.isBusy(number)", arg=form.number)
        return form.ask("notes")

    def judge(self, form, shown, notes):
        """With no `notes`, the last answer was lost too, and the page has said so."""
        arrivals = self.network.arrivals
        assert arrivals, f"{form} was never sent"
        for arrival in arrivals:
            assert {name: value for name, value in arrival.body.items() if name != "key"} == shown, form
        first, *repeats = arrivals
        self.sent.add(form.kind)
        assert [(each.refusal, each.added) for each in repeats] == [(first.refusal, [])] * len(repeats), form
        if first.refusal:
            assert first.added == [], form
            is_told = notes is None or all(line in "".join(notes) for line in first.refusal.splitlines())
            assert is_told, f"{form} hid its refusal: {notes}"
        elif first.url.endswith("/chat"):
            assert [form.typed[0] in line for line in first.added] == [True]
            assert form.typed[0] in self.person("#chat").text_content()
        else:
            assert first.added or self.is_sealed(shown), f"{form} left no trace"
            is_told = notes is None or any("✓" in note for note in notes)
            assert is_told or not form.ask("isInSight"), f"{form} said only {notes}"

    def is_sealed(self, body):
        sealed = self.match.state(body.get("seat", self.others.watched))["sealed"]
        return bool(sealed) and sealed["request"] == body.get("request")

    def play(self, rounds):
        """Returns the labels of the buttons that were pressed. A last round tries the form that ends the match too."""
        for _ in range(rounds):
            self.fill_and_send()
            self.others.play_on()
        self.put_off = None
        self.fill_and_send()
        return {label for label, _ in self.sent}

    def plan_and_seal(self):
        """The planner is no form: each click is a draft."""
        evasion, spot = self.random.randint(1, 2), self.random.randint(1, 2)
        self.network.lose(*self.random.choice(LOSSES[:4]))
        plan(self.person, "Evasion", str(evasion))
        pressed = (
            self.person("#planner").get_by_role("group", name="Evasion", exact=True).get_by_role("button", pressed=True)
        )
        expect(pressed).to_have_text(str(evasion))
        # The enemy holds back, so that the plan can be seen while it is sealed.
        self.fill_and_send(others_act=False)
        expect(pressed).to_have_text(str(evasion))
        self.network.arrivals.clear()
        self.network.lose(*self.random.choice(LOSSES[1:4]))
        self.person(".attacks button:visible").filter(has_text="sabre").click()
        plan(self.person, "Spot", str(spot))
        self.person.press("Seal the plan")
        expect(self.person(".launch .sealed-plan")).to_contain_text("Sealed.")
        sealed = self.match.state("aoi")["sealed"]["order"]["plans"]["aoi"]
        assert (sealed["evasion"], sealed["spot"]) == (evasion, spot)
        assert sealed["melee"]
        assert len({each.body["key"] for each in self.network.arrivals if each.url.endswith("/seal")}) == 1


def seats(*given):
    """Each with some of the buttons that it must come to press. One seed is long, and more are for a soak."""
    for seat, buttons in given:
        yield pytest.param(seat, buttons, 1, marks=pytest.mark.long, id=f"{seat}-1")
        yield from (pytest.param(seat, buttons, seed, marks=pytest.mark.soak, id=f"{seat}-{seed}") for seed in SOAK)


@pytest.mark.parametrize(
    ("seat", "buttons", "seed"),
    list(seats(("a", {"Seal it", "Send"}), ("master", {"Make the correction", "Extend the deadlines"}))),
)
def test_in_a_duel(server, visit, seat, buttons, seed):
    assert Sitting(server, visit, "gamebook", None, seat, seed, deadline=86400).play(rounds=2) >= buttons


@pytest.mark.parametrize(
    ("seat", "buttons", "seed"), list(seats(("p1", {"Send", "Save"}), ("master", {"Call the check", "Hand it out"})))
)
def test_in_a_dream(server, visit, seat, buttons, seed):
    assert Sitting(server, visit, "dream", "sparring", seat, seed).play(rounds=1) >= buttons


@pytest.mark.parametrize(("seat", "buttons", "seed"), list(seats(("aoi", {"Use this plan", "Declare"}))))
def test_in_a_battle(server, visit, seat, buttons, seed):
    sitting = Sitting(server, visit, "mecha", BATTLE, seat, seed)
    sitting.plan_and_seal()
    assert sitting.play(rounds=1) >= buttons


@pytest.mark.soak
@pytest.mark.parametrize("seed", SOAK[:2])
@pytest.mark.parametrize("is_master", [False, True])
@pytest.mark.parametrize(
    ("game", "setup", "seat", "real_dice"),
    [
        ("gamebook", {"fighters": TEAMS}, "a", False),
        ("gamebook", {"fighters": TEAMS}, "b", False),
        ("dream", "last-train", "p1", True),
        ("mecha", "guided", "a", True),
        ("mecha", BATTLE, "aoi", True),
    ],
)
def test_at_other_tables(server, visit, game, setup, seat, real_dice, is_master, seed):
    sitting = Sitting(server, visit, game, setup, "master" if is_master else seat, seed, real_dice=real_dice)
    assert "Send" in sitting.play(rounds=8)


@pytest.mark.soak
@pytest.mark.parametrize("seed", SOAK)
def test_on_a_ruling_sheet(server, visit, seed):
    sitting = Sitting(server, visit, "mecha", setup_by_hand(sure=["spot", "fire"]), "master", seed)
    seal_plans(sitting.match, ONE_SHOT)
    sitting.play(rounds=2)
    assert any("rulings" in "".join(names) for _, names in sitting.sent)
