// Whether tips are shown. They go away after a player's first duel, unless the player has asked for them.

import { recall, remember } from "../../../js/memory.js";

const apply = () => document.body.classList.toggle("no-tips", Boolean(recall("no tips")));

function afterUpdate() {
  const hasFought = document.getElementById("board")?.dataset.phase === "finished" && document.querySelector(".first-person");
  if (hasFought && recall("no tips") === null) remember("no tips", true);
  apply();
}

// The button that was pressed is hidden now, so the one that undoes it takes the keyboard.
function choose(isHidden, undoer) {
  remember("no tips", isHidden);
  document.body.classList.toggle("no-tips", isHidden);
  document.querySelector(undoer)?.focus({ preventScroll: isHidden });
}

document.addEventListener("click", ({ target }) => {
  if (target.closest("[data-hide-tips]")) choose(true, "[data-show-tips]");
  else if (target.closest("[data-show-tips]")) choose(false, "[data-hide-tips]");
});
document.addEventListener("activated", afterUpdate);
window.addEventListener("storage", apply);
afterUpdate();
