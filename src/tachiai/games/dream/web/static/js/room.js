// The dream RPG's room: what its drawers, chat and builder need beyond plain forms.

import { choicesOf } from "../../../js/choices.js";
import "../../../js/music/player.js";
import { forget, opened } from "../../../js/regions.js";
import "./builder.js";
import "./chat.js";
import "./exports.js";
import "./memo.js";
import "./tabs.js";

// A form is reset once the server has accepted it.
document.addEventListener("reset", ({ target: form }) => {
  if ("closes" in form.dataset) form.closest(":popover-open")?.hidePopover();
});

// The prompt that was just answered has gone, so the keyboard carries on from the place of the next.
document.addEventListener("submit", ({ target: form }) => {
  if (form.matches(".prompt")) document.getElementById("controls").focus({ preventScroll: true });
});

// A new question comes into sight, unless the player is busy with something else.
let lastAsked;
document.addEventListener("activated", () => {
  const prompt = document.querySelector("form.prompt");
  const isBusy = document.querySelector(":popover-open") || document.activeElement.closest(".talk");
  if (prompt && lastAsked && prompt.id !== lastAsked && !isBusy) prompt.scrollIntoView({ block: "nearest" });
  lastAsked = prompt?.id ?? lastAsked;
});

// Characters come and go all evening, and the server keeps only so many names for a page.
document.addEventListener("activated", () => {
  for (const name of Object.keys(opened)) if (name.startsWith("sheet-") && !document.getElementById(name)) forget(name);
});

// The desk in this drawer changes with every step of play, so it is let go of when it holds nothing of the person's.
function forgetSeats({ target: drawer, newState }) {
  if (drawer.id !== "seats" || newState !== "closed") return;
  const isInUse = (form) => form.hasAttribute("aria-busy") || form.querySelector(".refused") || choicesOf(form).length;
  if (![...drawer.querySelectorAll("form")].some(isInUse)) forget("seats");
}
document.addEventListener("toggle", forgetSeats, true);

// A number left in a row of effects that has since been hidden must not be posted.
document.addEventListener("change", ({ target: field }) => {
  if (!field.matches(".effect > label select")) return;
  for (const each of field.closest(".effects").querySelectorAll("input:not([type=checkbox]), select")) {
    if (!each.offsetParent) each.value = each.dataset.unless;
  }
});
