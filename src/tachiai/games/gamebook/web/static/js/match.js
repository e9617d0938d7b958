// The duel's part of the match page: the tips, and keeping the keyboard on the move sheet.

import { recall, remember } from "../../../js/memory.js";
import "./edition.js";

const board = () => document.getElementById("board")?.dataset;
const showTips = () => document.body.classList.toggle("no-tips", Boolean(recall("no tips")));

// The sheet that the player was using has gone: show what came of it, and keep the keyboard's place.
function followPlay() {
  if (document.activeElement === document.body) document.querySelector(".sheet :enabled[type=radio]")?.focus({ preventScroll: true });
  const target = board().phase === "playing" ? document.getElementById("scene") : document.body;
  if (target.getBoundingClientRect().top < 0) target.scrollIntoView();
}

let rulingInUse;

document.addEventListener("redrawing", () => {
  rulingInUse = document.activeElement?.closest(".sheet") && board()?.ruling;
});

function afterUpdate() {
  showTips();
  if (!board()) return;
  if (board().phase === "finished" && document.querySelector(".first-person")) remember("no tips", true);
  if (rulingInUse && rulingInUse !== board().ruling) followPlay();
  rulingInUse = null;
}

document.addEventListener("activated", afterUpdate);
afterUpdate();

document.addEventListener("click", ({ target }) => {
  if (!target.closest("[data-hide-tips]")) return;
  remember("no tips", true);
  showTips();
});
