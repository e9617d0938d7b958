// The character builder and editor show the server's verdict on their draft after each choice.

import { bodyOf, forgetFields, restoreFields } from "../../../js/fields.js";
import { noteOf, showRefusal } from "../../../js/outcomes.js";
import { latestOnly } from "../../../js/sender.js";
import { uploadFrom } from "../../../js/uploads.js";

const TYPING_PAUSE_MS = 120;
const [askVerdict, askEditor] = [latestOnly(), latestOnly()];
let timer;

function mark(form, { foreign, full }) {
  for (const choice of form.querySelectorAll(".skill input")) {
    // What the character already holds is for its owner to give up.
    const isForeign = foreign.includes(choice.value) && !choice.defaultChecked;
    if (isForeign && choice.checked) {
      choice.checked = false;
      if (choice.type === "radio") for (const art of form.elements[choice.name]) art.checked = art.defaultChecked;
      judgeSoon(form);
    }
    choice.parentElement.hidden = isForeign;
    choice.disabled = full && choice.type === "checkbox" && !choice.checked && !choice.defaultChecked;
  }
}

async function judge(form) {
  const place = form.querySelector("[data-verdict]");
  const { act, pasted } = bodyOf(form);
  const { do: verb, ...keys } = act;
  const draft = verb === "edit" ? { edit: keys } : { sheet: pasted ?? keys.sheet };
  if (!draft.edit && !draft.sheet) return place.replaceChildren();
  try {
    const verdict = await askVerdict(form.dataset.url.replace(/acts$/, "draft"), "POST", draft);
    place.innerHTML = verdict.html;
    mark(form, verdict);
  } catch (error) {
    place.textContent = error.message;
  }
}

function judgeSoon(form) {
  if (!form?.querySelector("[data-verdict]")) return;
  clearTimeout(timer);
  timer = setTimeout(judge, TYPING_PAUSE_MS, form);
}

let judged = {};

// The form may just have arrived, or a ruling may have changed what is allowed. A line of chat does neither.
function judgeAfterAnUpdate() {
  const form = [...document.querySelectorAll(":popover-open")].at(-1)?.querySelector("form");
  const ruling = document.getElementById("board")?.dataset.ruling;
  if (form !== judged.form || ruling !== judged.ruling) judgeSoon(form);
  judged = { form, ruling };
}

async function openEditor(button) {
  const place = document.getElementById("edited");
  place.replaceChildren(noteOf("…", "delivery"));
  try {
    place.innerHTML = await askEditor(button.dataset.edit);
    restoreFields(place.querySelector("form"));
    judgeSoon(place.querySelector("form"));
  } catch (error) {
    showRefusal(place, error);
  }
}

function pasteFile(input) {
  const [box, reply] = ["textarea", "[data-reply]"].map((selector) => input.form.querySelector(selector));
  uploadFrom(input, input.dataset.sheetFile, {
    taken(text) {
      box.value = text;
      box.dispatchEvent(new Event("input", { bubbles: true }));
      reply.replaceChildren();
    },
    refused: (error) => showRefusal(reply, error),
  });
}

document.addEventListener("change", ({ target }) => {
  if (target.matches("[data-sheet-file]") && target.files.length) pasteFile(target);
});
document.addEventListener("click", ({ target }) => target.matches("[data-edit]") && openEditor(target));
// Closing the editor keeps its draft for the next time, and discarding does not.
document.addEventListener("click", ({ target }) => target.matches("#edited [type=reset]") && forgetFields(target.form));
document.addEventListener("activated", judgeAfterAnUpdate);
document.addEventListener("input", ({ target }) => judgeSoon(target.form));
document.addEventListener("toggle", ({ target, newState }) => newState === "open" && judgeSoon(target.querySelector("form")), true);
