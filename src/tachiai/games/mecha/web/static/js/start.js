// The page that starts a battle. A scenario's file brings its own seats, so the server draws the form again for it.

import "./costs.js";
import { call } from "../../../js/network.js";
import { activate } from "../../../js/site.js";

// Nobody else plays one's own seat.
function markMySeat() {
  const own = document.querySelector("[data-my-seat]").selectedOptions[0].dataset.seat;
  for (const label of document.querySelectorAll("label[data-seat]")) {
    label.hidden = label.querySelector("select").disabled = label.dataset.seat === own;
  }
}

async function readScenario({ target: input }) {
  const [file] = input.files;
  const refusal = document.getElementById("scenario-refusal");
  if (!file) return;
  try {
    document.getElementById("battle-form").innerHTML = await call(`/battles/form?filename=${encodeURIComponent(file.name)}`, "POST", file);
    document.querySelector(".scenarios [aria-current]")?.removeAttribute("aria-current");
    refusal.hidden = true;
    activate();
    markMySeat();
  } catch (error) {
    Object.assign(refusal, { hidden: false, textContent: error.message });
  }
  input.value = "";
}

document.getElementById("scenario-file").addEventListener("change", readScenario);
document.addEventListener("change", markMySeat);
markMySeat();
