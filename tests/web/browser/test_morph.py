"""Random forms are redrawn at random, under someone who is filling them in."""

import random

import pytest

pytestmark = [pytest.mark.browser, pytest.mark.long]
THINGS = "abcdef"
SELECTED = ' selected=""'
WRAPPERS = ("div", "section", "fieldset", "span")

STEP = """async ([html, pick]) => {
  const { morph } = await import("/static/js/morph.js");
  const root = document.querySelector("main");
  morph(root, html);
  const shown = root.cloneNode(true);
  for (const reply of shown.querySelectorAll("[data-reply]")) reply.replaceChildren();
  const hadFocus = document.activeElement.dataset.is;
  const bodies = [...document.forms].map((form) => [form.dataset.url, [...new FormData(form)].map(String).sort()]);
  const isHeldBack = (form) => {
    let isSent = false;
    form.onsubmit = (event) => (event.preventDefault(), event.stopPropagation(), (isSent = true));
    form.requestSubmit();
    return !isSent && form.querySelector("[role=alert]") !== null;
  };
  const heldBack = [...document.forms].filter(isHeldBack).map((form) => form.dataset.url);
  const [is, value] = pick;
  const field = root.querySelector(`[data-is="${is}"]`);
  field.focus();
  if (["radio", "checkbox"].includes(field.type)) field.checked = true;
  else field.value = value;
  field.dispatchEvent(new Event("input", { bubbles: true }));
  return { html: shown.innerHTML, hadFocus, bodies: Object.fromEntries(bodies), heldBack };
}"""


def scattered(chance, parts):
    """The parts in any order, in any wrappers, with text between."""
    parts = chance.sample(parts, len(parts))
    while len(parts) > 1 and chance.random() < 0.8:
        start, tag = chance.randrange(len(parts)), chance.choice(WRAPPERS)
        end = chance.randint(start, len(parts))
        parts[start:end] = [f"<{tag}>{''.join(parts[start:end])}</{tag}>", chance.choice(("", " ", "<b>news</b>"))]
    return "".join(parts)


def drawn(chance, url, things):
    default = chance.choice(things)
    options = "".join(f"<option{SELECTED * (each == default)}>{each}</option>" for each in things)
    parts = [f'<select name="list" data-is="{url} list">{options}</select>', '<div data-reply="" data-keep=""></div>']
    for each in things:
        ticked = ' checked=""' * (each == default)
        for kind in ("radio", "checkbox"):
            field = f'<input type="{kind}" name="{kind}" value="{each}" data-is="{url} {kind} {each}"{ticked}>'
            parts.append(f"<label>{field}{each}</label>")
        parts.append(f'<p data-key="{each}"><input name="text" value="{each}" data-is="{url} text {each}"></p>')
    return f'<form data-url="{url}">{scattered(chance, parts)}</form>', default


def expected(things, default, chosen):
    """`chosen` has the thing of the list and of the radio buttons, and the things ticked and typed in."""
    body = [f"{kind},{chosen.get(kind, default)}" for kind in ("list", "radio") if chosen.get(kind, default) in things]
    body += [f"checkbox,{each}" for each in things if each == default or ("checkbox", each) in chosen]
    return sorted(body + [f"text,{each}{'!' * (('text', each) in chosen)}" for each in things])


@pytest.mark.parametrize("seed", range(4))
def test_an_update_draws_the_new_page_and_never_changes_or_moves_a_choice(server, visit, seed):
    chance, page = random.Random(seed), visit(server.url).page
    page.goto("/rules")
    chosen, focused = {"/one": {}, "/other": {}}, None
    for _ in range(30):
        things = {url: chance.sample(THINGS, chance.randint(4, 6)) for url in chosen}
        forms = {url: drawn(chance, url, things[url]) for url in chosen}
        html = scattered(chance, [form for form, _ in forms.values()])
        url, kind = chance.choice(list(chosen)), chance.choice(("list", "radio", "checkbox", "text"))
        thing = chance.choice(things[url])
        pick = (f"{url} list", thing) if kind == "list" else (f"{url} {kind} {thing}", f"{thing}!")

        seen = page.evaluate(STEP, [html, pick])

        assert seen["html"] == html
        assert seen["hadFocus"] == (focused if f'data-is="{focused}"' in html else None)
        assert seen["bodies"] == {each: expected(things[each], forms[each][1], chosen[each]) for each in chosen}
        assert set(seen["heldBack"]) == {each for each in chosen if set(chosen[each].values()) - set(things[each])}
        chosen[url][kind if kind in ("list", "radio") else (kind, thing)] = thing
        focused = pick[0]
