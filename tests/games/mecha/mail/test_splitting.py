"""Posts cut to a forum's or a chat's length."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tachiai.core.errors import OrderError
from tachiai.games.mecha.mail.delivery import checked_post
from tachiai.games.mecha.mail.outgoing import outgoing_posts
from tachiai.games.mecha.mail.post_length import length_named
from tachiai.games.mecha.mail.splitting import Letter
from tests.games.mecha.mail.posting import FACE_TO_FACE, begun, post, refusals

# Each is one character to a reader. None starts as another ends, so a text of them can be told apart again.
CHARACTERS = [
    "a",
    "機",
    "𠮷",
    "e\u0301\u0323",
    "か\u3099",
    "ｶﾞ",
    "葛\U000e0100",
    "👍🏽",
    "👩\u200d🚀",
    "🇯🇵",
    "\u1112\u1161\u11ab",
]
WHOLE_CHARACTERS = re.compile(f"(?:{'|'.join(CHARACTERS)}|[ 、\n])*")
words = st.builds(lambda word, count: word * count, st.sampled_from(CHARACTERS), st.sampled_from([1, 3, 20, 170]))
lines = st.builds(str.join, st.sampled_from(["", " ", "、"]), st.lists(words, min_size=1, max_size=3))
paragraphs = st.lists(lines, min_size=1, max_size=6).map("\n".join)
texts = st.lists(paragraphs, min_size=1, max_size=5).map("\n\n".join)
TWO_EACH = {
    "machines": [
        {"id": key, "unit": "kestrel", "at": place, "facing": 1, "seat": seat, "name": "👩\u200d🚀長い名前 " * 30}
        for key, place, seat in [("a", "1216", "us"), ("c", "1416", "us"), ("b", "1205", "them")]
    ]
}


def as_a_form_sends_it(text):
    return len(text.replace("\n", "\r\n").encode("utf-16-le")) // 2


@settings(max_examples=40)
@given(texts, st.integers(300, 900))
def test_parts_fit_are_numbered_lose_nothing_and_cut_only_what_is_too_long(text, limit):
    parts = Letter(text).parts(limit)
    assert max(map(as_a_form_sends_it, parts)) <= limit
    if as_a_form_sends_it(text) <= limit:
        assert parts == [text]
        return
    numbers, bodies = zip(*(part.split("\n", 1) for part in parts), strict=True)
    assert list(numbers) == [f"({number}/{len(parts)})" for number in range(1, len(parts) + 1)]
    assert "".join(bodies).replace("\n", "") == text.replace("\n", "")
    assert all(body.strip() and WHOLE_CHARACTERS.fullmatch(body) for body in bodies)
    for whole in (*text.split("\n\n"), *re.split("\n+", text)):
        if as_a_form_sends_it(whole) <= limit - len("(99999/99999)\r\n\r\n"):
            assert any(f"\n{whole}\n" in f"\n{body}\n" for body in bodies)


def test_a_letter_under_more_marks_than_a_post_holds_still_fits():
    parts = Letter("e" + "\u0301" * 1000).parts(300)
    assert (max(map(len, parts)) <= 300, "".join(parts).count("\u0301")) == (True, 1000)


def test_a_section_that_goes_on_has_its_heading_again():
    text = "\n".join(["【Title】", "", "■ Attack", *(f"・shot {number:03}" for number in range(40))])
    first, second = Letter(text).parts(300)
    assert first.startswith("(1/2)\n【Title】\n\n■ Attack\n・shot 000\n")
    assert second.startswith("(2/2)\n■ Attack\n・shot ")


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("limit", [300, 430, 700, 1100])
def test_a_split_form_is_read_as_the_whole_one(language, limit):
    def filled_in(form):
        form = re.sub(r"(?m)^(Move: |移動計画：)$", r"\g<1>11R", form)
        return re.sub(r"(?m)^(Standing orders: |事前指示：)$", r"\1target nearest", form)

    match = begun(TWO_EACH)
    dispatch = outgoing_posts(match, language)
    parts = dispatch.question_parts("us", limit)
    assert len(parts) > 1
    assert max(map(as_a_form_sends_it, parts)) <= limit
    plan = {"move": "11R", "standing": {"target": "nearest"}}
    for pasted in ("\n".join(parts), "\n\n".join(reversed(parts))):
        delivery = checked_post(match, filled_in(pasted))
        assert (delivery.orders, delivery.post.unread) == ({"us": {"plans": {"a": plan, "c": plan}}}, [])


def test_half_a_plan_does_not_replace_the_other_half():
    match = begun()
    first, *_, last = outgoing_posts(match, "en").question_parts("a", 400)
    assert "Part 2 of this form is missing" in refusals(match, first.replace("Move: ", "Move: 1"))[0][1]
    assert "Part 1 of this form is missing" in refusals(match, last + "target nearest")[0][1]
    quoting = post(match, f"> {first}".replace("\n", "\n> ") + "\n\nMove: 1")
    assert [problem.severity for problem in quoting.post.problems] == ["warning"]


def test_the_last_part_of_a_question_is_enough_to_answer_it():
    match = begun(FACE_TO_FACE | {"rules": {"spot": {"always": 12}}})
    post(match, "Actions: spot, fire\nAttack: beam rifle", "a")
    post(match, "Actions: spot, melee\nAttack: punch\nRM thrust: 2", "b")
    post(match, "Target: b", "a")
    post(match, "Target: a", "b")
    *earlier, last = outgoing_posts(match, "en").question_parts("b", 300)
    assert earlier
    assert checked_post(match, last + "stay").orders == {"b": {"reactions": {"b": {}}}}


def test_every_private_part_says_whom_it_is_for_and_no_part_has_markup_to_close():
    dispatch = outgoing_posts(begun(TWO_EACH | {"name": "```\n| a | b |\n[code]"}), "en")
    private, public = dispatch.private_parts("us", 300), dispatch.public_parts(300)
    assert len(private) > 1
    assert all(re.match(r"For .*長い名前… \(us\) only \(", part) for part in private)
    assert "propellant" in "".join(private)
    assert "propellant" not in "".join(public)
    assert not re.search(r"[`|\[]", "".join([*private, *public, *dispatch.question_parts("us", 300)]))


@pytest.mark.parametrize(
    ("typed", "limit"), [("Discord", 2000), ("なし", None), ("４，０００文字", 4000), ("300", 300)]
)
def test_a_length_is_read_as_people_type_it(typed, limit):
    assert length_named(typed) == limit


@pytest.mark.parametrize("typed", ["299", "1000001", "slack", "", "-500"])
def test_any_other_length_is_refused(typed):
    with pytest.raises(OrderError):
        length_named(typed)
