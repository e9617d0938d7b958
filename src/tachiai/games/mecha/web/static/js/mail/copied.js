// Marks the texts that the master has copied, so that no part is posted twice or left out.

import { recall, remember } from "../../../../js/memory.js";

// Enough for the latest posts of several large battles.
const MOST_KEPT = 2000;

export function markCopies(match) {
  const keyOf = (letter) => `${match} ${letter.dataset.copyKey}`;
  const copiedHere = new Set();

  function show() {
    const copied = new Set([...(recall("mail.copied") ?? []), ...copiedHere]);
    for (const letter of document.querySelectorAll("[data-copy-key]")) letter.toggleAttribute("data-copied", copied.has(keyOf(letter)));
  }

  document.addEventListener("copied", ({ target }) => {
    const key = keyOf(target.closest("[data-copy-key]"));
    copiedHere.add(key);
    remember("mail.copied", [...(recall("mail.copied") ?? []), key].slice(-MOST_KEPT));
    show();
  });
  document.addEventListener("activated", show);
  addEventListener("storage", show);
  show();
}
