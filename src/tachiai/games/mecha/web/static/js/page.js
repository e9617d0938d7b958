// The battle, on the match page and in its replay.

import "./costs.js";
import "./pencil.js";
import "./mail/plan_text.js";
import "./rulings/entries.js";
import "./rulings/keys.js";
import "./rulings/pointing.js";
import "./rulings/sign.js";
import { keepCamera } from "./camera.js";
import { SMALL_SCREEN } from "./framing.js";
import { numberHexes } from "./numbers.js";
import { markPicks } from "./picks.js";
import { showSavedValues } from "./plans.js";
import { keepPlaying } from "./playback.js";
import { keepSteering } from "./remotes.js";
import { keepSelection } from "./selection.js";

let ruling = null;
let advice = null;

// On a phone the map is above the plan. A ruling brings the map into sight, with the head of any question under it,
// and a tutorial's next step its button.
function followPlay(map) {
  const latest = document.getElementById("board")?.dataset.ruling;
  const battle = map.closest(".battle");
  const pointed = document.querySelector("button.pointed");
  if (ruling !== latest) {
    const isTalking = document.activeElement.closest("#chat");
    const isAsked = SMALL_SCREEN.matches && document.querySelector("form.question");
    if (ruling && !isTalking) {
      if (isAsked) battle.scrollIntoView();
      else if (battle.getBoundingClientRect().top < 0) scrollTo(0, 0);
    }
  } else if (pointed !== advice) pointed?.scrollIntoView({ block: "nearest" });
  [ruling, advice] = [latest, pointed];
}

function dressBattle() {
  document.body.classList.add("has-camera");
  const map = [...document.querySelectorAll(".map")].find((each) => each.getClientRects().length);
  if (!map) return;
  numberHexes(map);
  keepCamera(map);
  keepSelection();
  showSavedValues();
  keepSteering();
  keepPlaying();
  markPicks();
  followPlay(map);
}

document.addEventListener("activated", dressBattle);
for (const event of ["load", "hashchange"]) addEventListener(event, dressBattle);
dressBattle();
