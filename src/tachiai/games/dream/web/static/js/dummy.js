// Trying the editor's skill on a dummy. The same dice are kept through edits, so that only the edit changes the log.

import { editor } from "../../../js/editor/draft.js";
import { flush } from "../../../js/editor/page.js";
import { morph } from "../../../js/morph.js";
import { noteOf } from "../../../js/outcomes.js";
import { latestOnly } from "../../../js/sender.js";

const ask = latestOnly();
const newSeed = () => Math.floor(Math.random() * 2 ** 31);
const openFold = () => editor.querySelector("[data-dummy][open]");
const lastTried = new WeakMap();
let seed = newSeed();

function settingsIn(fold) {
  const dials = [...fold.querySelectorAll("[data-dial]")].filter((field) => field.value !== "");
  return {
    seed,
    occasion: Number(fold.querySelector("[name=occasion]")?.value ?? 0),
    until_it_works: fold.querySelector("[name=until_it_works]")?.checked ?? true,
    dials: Object.fromEntries(dials.map((field) => [field.name, Number(field.value)])),
  };
}

async function practise(fold) {
  const [trouble, place] = ["[data-trouble]", "[data-practice]"].map((selector) => fold.querySelector(selector));
  lastTried.set(fold, fold.dataset.skill);
  try {
    morph(place, await ask(fold.dataset.dummy, "POST", { skill: JSON.parse(fold.dataset.skill), settings: settingsIn(fold) }));
    trouble.replaceChildren();
  } catch (error) {
    trouble.replaceChildren(noteOf(error.message, "refused"));
    // The last log is of another skill, or of other settings.
    place.querySelector("[role=status]")?.replaceChildren();
  }
}

async function practiseAfterEdits() {
  await flush();
  const fold = openFold();
  if (fold && [...fold.querySelectorAll("input")].every((field) => field.reportValidity())) await practise(fold);
}

async function bringIntoSight({ target: fold }) {
  if (fold !== openFold()) return;
  await practiseAfterEdits();
  if (fold.contains(document.activeElement)) fold.scrollIntoView({ block: "start" });
}

editor.addEventListener("toggle", bringIntoSight, true);
editor.addEventListener("change", ({ target }) => target.closest("[data-dummy]") && practiseAfterEdits());
editor.addEventListener("click", ({ target }) => {
  if (!target.matches("[data-dummy] [name=again]")) return;
  seed = newSeed();
  practiseAfterEdits();
});
editor.addEventListener("drawn", () => {
  const fold = openFold();
  if (fold && lastTried.get(fold) !== fold.dataset.skill) practise(fold);
});
