// Answering a question on the map: a shape with data-picks stands for the radio button of that ID.

import { hexUnder } from "./numbers.js";

let hexField = null;
const radioOf = (shape) => document.getElementById(shape.dataset.picks);

export function markPicks() {
  for (const shape of document.querySelectorAll("[data-picks]")) shape.classList.toggle("picked", Boolean(radioOf(shape)?.checked));
}

document.addEventListener("change", markPicks);
document.addEventListener("click", ({ target }) => {
  const radio = target.dataset.picks ? radioOf(target) : null;
  radio?.closest("details")?.setAttribute("open", "");
  radio?.click();
});

// While a field that takes hexes was the last one used, clicks on the map fill it.
document.addEventListener("focusin", ({ target }) => {
  if (!target.matches(".map, .camera *")) hexField = target.dataset.takesHexes ? target : null;
});
document.addEventListener("click", (event) => {
  const map = event.target.closest(".map");
  if (!map || !hexField?.isConnected) return;
  const places = [...hexField.value.split(/\s+/).filter(Boolean), hexUnder(map, event)];
  hexField.value = places.slice(-hexField.dataset.takesHexes).join(" ");
  hexField.dispatchEvent(new Event("input", { bubbles: true }));
});
