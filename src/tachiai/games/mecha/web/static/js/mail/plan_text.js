// Keeps the text of the draft plan up to date while it is on show.

import { call, here } from "../../../../js/network.js";

let asked = 0;

async function refresh() {
  if (!document.getElementById("plan-text")?.open) return;
  const mine = ++asked;
  const text = await call(`${here}/plans/text`).then((answer) => answer.text, () => "");
  const copy = document.getElementById("plan-copy");
  if (mine === asked && copy && copy.value !== text) copy.value = text;
}

document.addEventListener("activated", refresh);
document.addEventListener("toggle", ({ target }) => target.id === "plan-text" && refresh(), true);
