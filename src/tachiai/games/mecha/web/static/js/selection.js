// Which machine's plan is shown, on the map and beside it. The server sends the first two, and any other when asked.

import { ask, forget, opened } from "../../../js/regions.js";

const all = (selector) => [...document.querySelectorAll(selector)];
const asked = new Set();
export let selected = null;

function askFor(tab) {
  const name = tab?.dataset.asks;
  if (!name || opened[name]) return;
  // A name is for one turn. Letting it go is a message to the server, so that waits until there is one anyway.
  const current = all("[data-asks]").map((each) => each.dataset.asks);
  for (const old of asked) if (!current.includes(old) && asked.delete(old)) forget(old);
  asked.add(name);
  ask(name);
}

/** The next machine's plan is asked for too, so that a player who goes through them in order never waits. */
export function keepSelection() {
  const tabs = all("[data-select]");
  if (!tabs.length) return;
  const chosen = tabs.find((tab) => tab.dataset.select === selected) ?? tabs[0];
  selected = chosen.dataset.select;
  [chosen, chosen.nextElementSibling].forEach(askFor);
  for (const tab of tabs) tab.setAttribute("aria-pressed", tab === chosen);
  for (const part of all("[data-plot]")) part.toggleAttribute("hidden", part.dataset.plot !== selected);
  document.getElementById("awaited-plan").hidden = Boolean(document.getElementById(`plan-${selected}`));
}

document.addEventListener("click", ({ target }) => {
  const tab = target.closest("[data-select]");
  if (!tab) return;
  selected = tab.dataset.select;
  keepSelection();
});

// A hand or the focus reaches a tab a moment before it is pressed.
for (const event of ["pointerover", "focusin"]) document.addEventListener(event, ({ target }) => askFor(target.closest?.("[data-select]")));
