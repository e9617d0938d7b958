"""What people do in a room of the dream RPG."""

from playwright.sync_api import expect

# Every check succeeds, so that the evening does not depend on the dice.
SCENARIO = """
format = "dream/1"
options = { skill_count = 2, difficulty = 0 }
skills = [
  { id = "calm", name = "Calm", art = true, timing = "passive", effects = [{ do = "max_hp", add = 4 }] },
  { id = "charm", name = "Charm", text = "Something lovely happens.", timing = "action", target = "enemy", range = 6 },
  { id = "retort", name = "Retort", timing = "support", trigger = "declared", when = { whose = "enemy", of = "support" }, effects = [{ do = "cancel" }] },
  { id = "foil", name = "Foil", npc = true, uses = 1, timing = "support", trigger = "declared", when = { whose = "enemy", of = "attack" }, effects = [{ do = "cancel" }] },
]
npcs = [
  { id = "moth", name = "Moth", hp = 40, speed = 1, skills = ["foil"] },
  { id = "owl", name = "Owl", hp = 5, speed = 0, skills = ["wide-awake"] },
]
"""  # noqa: E501


def prompt(person, kind):
    return person(f".prompt[data-kind={kind}]")


def answer(person, kind, button):
    """Click one button of a prompt, and wait until that request has gone."""
    asked = person(f"#{prompt(person, kind).get_attribute('id')}")
    asked.locator(button).locator("visible=true").first.click()
    expect(asked).to_have_count(0)


def use(person, kind, skill):
    answer(person, kind, f"[data-skill={skill}] button")


def let_pass(person):
    answer(person, "interrupt", "button:text-is('Pass')")


def tool(person, name):
    person(f"#toolbar [popovertarget={name}]").click()
    return person(f"#{name}")


def sheet_of(person, character):
    person(f".dream-cast [data-character='{character}']").click()
    return person(".drawer:popover-open")


def say(person, text):
    person("#chat-text").fill(text)
    person("#chat-text").press("Enter")
    expect(person("#saying")).not_to_have_attribute("aria-busy", "true")


def reads(person, text):
    expect(person("#flow")).to_contain_text(text)


def bring_in(gm, npc):
    drawer = tool(gm, "npcs")
    drawer.locator("[name='act/sheet']").select_option(npc)
    drawer.get_by_label("Depth").fill("1")
    gm.press("Bring it in")
    reads(gm, f"{npc.title()} appears.")
