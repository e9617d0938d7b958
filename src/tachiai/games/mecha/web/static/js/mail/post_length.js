// The length that the desk splits its posts to. Each battle keeps its own, and a new one starts with the last chosen.

import { recall, remember } from "../../../../js/memory.js";

/** Calls `chosen` with "none", "discord" or a number of characters, now and at each change. */
export function followLength(match, chosen) {
  const box = document.getElementById("post-length");
  const [kind, characters, refusal] = ["select", "input", ".refused"].map((selector) => box.querySelector(selector));

  function apply() {
    const isForum = kind.value === "forum";
    characters.parentElement.hidden = !isForum;
    refusal.hidden = !isForum || characters.validity.valid;
    if (!refusal.hidden) return;
    remember(`mail.length ${match}`, [kind.value, characters.value]);
    chosen(isForum ? String(characters.valueAsNumber) : kind.value);
  }

  box.addEventListener("change", () => {
    apply();
    if (refusal.hidden) remember("mail.length", [kind.value, characters.value]);
  });
  const kept = recall(`mail.length ${match}`) ?? recall("mail.length");
  if (kept) [kind.value, characters.value] = kept;
  apply();
}
