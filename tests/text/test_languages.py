import pytest

from tachiai.text import Message, browser_language, counted, render, shell_language


@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("ja-JP,ja;q=0.9,en;q=0.8", "ja"),
        ("en-GB,ja;q=0.5", "en"),
        ("fr,en;q=0.3,ja;q=0.7", "ja"),
        ("ja;q=0", "en"),
        ("jam", "en"),
        ("", "en"),
    ],
)
def test_browser_gets_the_language_it_ranks_highest(header, language):
    assert browser_language(header) == language


def test_switch_overrides_the_shell(monkeypatch):
    for variable in ("TACHIAI_LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.delenv(variable, raising=False)
    monkeypatch.setenv("LANG", "ja_JP.UTF-8")
    assert shell_language() == "ja"
    monkeypatch.setenv("TACHIAI_LANG", "en")
    assert shell_language() == "en"


def test_values_are_worded_in_the_readers_language():
    names = [{"en": "Spear", "ja": "槍"}, {"en": "Axe"}, Message("Kick")]
    assert render(names, "ja") == "槍、Axe、蹴り"
    assert render(names, "en") == "Spear, Axe, Kick"


def test_braces_in_a_value_stay_text():
    assert Message("line {line}", line="{line.__class__}").render("en") == "line {line.__class__}"


def test_context_is_never_shown():
    assert Message("range::Close").render("en") == "Close"


def test_english_has_a_singular():
    assert [counted("{count} move", "{count} moves", n).render("en") for n in (1, 2)] == ["1 move", "2 moves"]
