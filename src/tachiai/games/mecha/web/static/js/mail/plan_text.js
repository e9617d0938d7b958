// Keeps the text of the draft plan up to date while it is on show.

import { here } from "../../../../js/network.js";
import { latestOnly } from "../../../../js/sender.js";

const ask = latestOnly();

async function refresh() {
  if (!document.getElementById("plan-text")?.open) return;
  const text = await ask(`${here}/plans/text`).then((answer) => answer.text, (error) => error.message);
  const copy = document.getElementById("plan-copy");
  if (copy && copy.value !== text) copy.value = text;
}

document.addEventListener("activated", refresh);
document.addEventListener("toggle", ({ target }) => target.id === "plan-text" && refresh(), true);
