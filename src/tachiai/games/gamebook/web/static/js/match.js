// The duel's part of the match page: its other scripts, and keeping the keyboard on the move sheet.

import "./comment_box.js";
import "./edition.js";
import "./hints.js";
import "./tips.js";

const board = () => document.getElementById("board")?.dataset;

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
  if (!board()) return;
  if (rulingInUse && rulingInUse !== board().ruling) followPlay();
  rulingInUse = null;
}

document.addEventListener("activated", afterUpdate);
