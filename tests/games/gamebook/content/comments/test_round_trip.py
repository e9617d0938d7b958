"""What our own words say of a page reads back as that page."""

from random import Random

import pytest

from tachiai.games.gamebook.content.books.model import Bonus, Condition, Critical, Effect, Page, Redirect
from tachiai.games.gamebook.content.comments.reader import read_comment
from tachiai.games.gamebook.content.comments.reading import Reading
from tachiai.text import LANGUAGES, render
from tests.games.gamebook.content.comments.sheets import SHEET

TERMS = sorted({term for move in SHEET.moves for term in (move.colour, move.category, *move.tags, str(move.page))})
GEAR = ["weapon", "shield", "helm"]


class Author(Random):
    def maybe(self, value, usual=None):
        return value if self.random() < 0.35 else usual

    def some(self, things):
        return tuple(self.sample(things, self.randint(1, 2)))

    def few(self, things):
        return self.maybe(self.some(things), ())

    def amount(self):
        return self.choice([-3, -2, -1, 1, 2, 12])

    def effect(self):
        modifier, double, score = self.maybe(self.amount(), 0), self.maybe(True, False), self.maybe(self.amount(), 0)
        lasts = self.choice([None, 1, 2, 3])
        return Effect(
            name=self.maybe(self.choice(["poison", "chill", "wet boots"])),
            if_hit=self.maybe(True, False),
            modifier=modifier,
            double=double,
            on=self.few([*TERMS, "weapon"]) if modifier or double else (),
            score=score,
            pages=self.few([7, 13, 53]) if score else (),
            only=self.few(TERMS),
            no=self.few(TERMS),
            damage=self.maybe(2, 0) if modifier or double or score else 1,
            lose=self.few(GEAR),
            lasts=lasts,
            for_good=lasts is None,
            times=self.choice([1, 1, 3, 99]),
        )

    def critical(self):
        modifier = self.maybe(self.amount(), 0)
        no = self.few(TERMS) if modifier else self.some(TERMS)
        return Critical(self.randint(1, 12), no, self.few(GEAR), modifier, self.few(TERMS) if modifier else ())

    def page(self):
        only, no = self.few(TERMS), self.few(TERMS)
        redirect = self.choice([Redirect(41), Redirect(41, self.some([3, 5, 7])), Redirect(19, always=True)])
        condition = self.maybe(Condition(self.some(TERMS), self.few(TERMS), *(self.few(GEAR) for _ in range(4))))
        return Page(
            "",
            only=only,
            no=no,
            lasts=self.maybe(3, 1) if only or no else 1,
            lose=self.few(GEAR),
            regain=self.few(GEAR),
            heal=self.maybe(2, 0),
            bonus=self.maybe(Bonus(self.amount(), self.few(TERMS))),
            critical=self.maybe(self.critical()),
            redirect=self.maybe(redirect),
            effect=self.maybe(self.effect()),
            inflict=self.maybe(self.effect()),
            gain={name: self.amount() for name in self.few(["dagger", "luck"])},
            double=self.maybe(True, False),
            recoil=self.maybe(2, 0),
            condition=condition,
            otherwise=31 if condition else None,
            note=self.maybe("Bow. No red.", ""),
        )


@pytest.mark.rule("duel-34")
@pytest.mark.parametrize("language", LANGUAGES)
def test_our_own_words_for_a_page_read_back_as_that_page(language):
    for seed in range(60):
        said = Reading(Author(seed).page(), "extended" if seed % 3 else None)
        text = " ".join(render(line, language) for line in said.in_words(SHEET))
        reading = read_comment(text, SHEET)
        assert [each.message for each in reading.unread] == []
        assert reading == said, text
