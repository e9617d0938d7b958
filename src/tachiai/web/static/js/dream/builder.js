// The character builder shows the server's verdict on its draft after each choice.

import { bodyOf } from "../fields.js";
import { call } from "../network.js";

const TYPING_PAUSE_MS = 120;
let timer;
let latest = 0;

function mark(form, { foreign, full }) {
  for (const choice of form.querySelectorAll(".skill input")) {
    const isForeign = foreign.includes(choice.value);
    if (isForeign && choice.checked) {
      choice.checked = false;
      judgeSoon(form);
    }
    choice.parentElement.hidden = isForeign;
    choice.disabled = full && choice.type === "checkbox" && !choice.checked;
  }
}

async function judge(form) {
  const place = form.querySelector("[data-verdict]");
  const { sheet } = bodyOf(form).act;
  if (!sheet) return place.replaceChildren();
  const turn = ++latest;
  try {
    const verdict = await call(form.dataset.url.replace(/acts$/, "draft"), "POST", { sheet });
    if (turn !== latest) return;
    place.innerHTML = verdict.html;
    mark(form, verdict);
  } catch (error) {
    if (turn === latest) place.textContent = error.message;
  }
}

function judgeSoon(form) {
  if (!form?.querySelector("[data-verdict]")) return;
  clearTimeout(timer);
  timer = setTimeout(judge, TYPING_PAUSE_MS, form);
}

document.addEventListener("input", ({ target }) => judgeSoon(target.form));
document.addEventListener("toggle", ({ target, newState }) => newState === "open" && judgeSoon(target.querySelector("form")), true);
