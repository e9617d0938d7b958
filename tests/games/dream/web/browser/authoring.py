"""Filling in the editor of skills and scenes with its own controls."""

import re
from urllib.parse import quote

from playwright.sync_api import expect


def settle(author):
    expect(author("#keeping")).not_to_have_text(re.compile("…"))


def control(author, anchor):
    """Once the page has drawn it, and any fold around it has been opened."""
    settle(author)
    found = author(f"[id='{anchor}']")
    expect(found).to_be_attached()
    unfold_to(author, found)
    return found


def unfold_to(author, element):
    while (closed := author("details:not([open])", has=element)).count():
        closed.first.locator("summary").first.click()


def edit_button(author, does, anchor, value=""):
    path = ", ".join(key if key.isdecimal() else f'"{key}"' for key in anchor.split("/")[1:])
    settle(author)
    found = author(f"""[data-edit='{{"does": "{does}", "path": [{path}], "lines": ["{value}"]}}']""")
    expect(found).to_be_attached()
    unfold_to(author, found)
    return found


def enter(author, value, anchor):
    """Any part of an entry, as a file has it."""
    if isinstance(value, dict):
        if value.keys() == {"en", "ja"}:
            edit_button(author, "translate", anchor).click()
        for key, inner in value.items():
            enter(author, inner, f"{anchor}/{key}")
    elif isinstance(value, list):
        for index, inner in enumerate(value):
            _add(author, inner, anchor, index)
    elif isinstance(value, bool):
        control(author, anchor).set_checked(value)
    elif (field := control(author, anchor)).evaluate("field => field.matches('select')"):
        field.select_option(str(value))
    else:
        field.fill(str(value))
        field.blur()
    settle(author)


def _add(author, value, anchor, index):
    if isinstance(value, dict) or anchor.endswith("skills"):
        edit_button(author, "add", anchor).click()
        enter(author, value, f"{anchor}/{index}")
    else:
        edit_button(author, "toggle", anchor, value).check()


def open_editor(author, room_id, section, item=""):
    author.page.goto(f"/m/{room_id}/dream/content?section={section}&item={quote(item)}")
    expect(author("body.ready")).to_be_attached()
    return author


def save(author):
    with author.page.expect_navigation():
        author.press("Save to the room")
    expect(author("#saving")).to_contain_text("The room has this")


def write(author, section, entry):
    """A new entry, from any page of a room's editor."""
    if not (new := author(f"#list-{section} > a")).is_visible():
        author(f"#list-{section} > summary").click()
    with author.page.expect_navigation():
        new.click()
    enter(author, entry, f"at/{section}/0")
    save(author)
