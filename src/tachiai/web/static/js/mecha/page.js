// The battle, on the match page and in its replay.

import { keepCamera } from "./camera.js";
import { numberHexes } from "./numbers.js";
import { markPicks } from "./picks.js";
import { keepSelection } from "./plans.js";
import { keepPlaying } from "./playback.js";

let ruling = null;

// On a phone the map is above the plan, and it is where the news is.
function followPlay(map) {
  const latest = document.getElementById("board")?.dataset.ruling;
  const battle = map.closest(".battle");
  if (ruling && ruling !== latest && battle.getBoundingClientRect().top < 0) scrollTo(0, 0);
  ruling = latest;
}

function dressBattle() {
  document.body.classList.add("has-camera");
  const map = [...document.querySelectorAll(".map")].find((each) => each.getClientRects().length);
  if (!map) return;
  numberHexes(map);
  keepCamera(map);
  keepSelection();
  keepPlaying();
  markPicks();
  followPlay(map);
}

document.addEventListener("dressed", dressBattle);
addEventListener("hashchange", dressBattle);
dressBattle();
