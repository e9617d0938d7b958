// A comment's reading follows its box. The form cannot be sent until the reading of that very text is on the screen.

import { call } from "../../../js/network.js";
import { showRefusal } from "../../../js/outcomes.js";

const TYPING_MS = 250;

/** By field, the text whose reading is shown or on its way. */
const asked = new WeakMap();

/** What is sent with every comment, such as the draft of a `book`. */
export const context = {};

const fieldIn = (element) => element.closest(".comment-box")?.querySelector("textarea");

async function read(field, request) {
  const box = field.closest(".comment-box");
  const [place, isWanted] = [box.querySelector("[data-reading]"), () => asked.get(field) === request];
  if (!isWanted()) return;
  try {
    const html = request.text.trim() ? await call(box.dataset.commentUrl, "POST", { ...context, comment: request.text }) : "";
    if (!isWanted()) return;
    place.innerHTML = html;
    field.setCustomValidity("");
  } catch (error) {
    if (!isWanted()) return;
    asked.delete(field);
    showRefusal(place, error, { isQuiet: true });
  }
}

export function follow(field, { isAnew = false } = {}) {
  if (!isAnew && asked.get(field)?.text === field.value) return;
  const request = { text: field.value };
  asked.set(field, request);
  field.setCustomValidity(field.value.trim() ? field.closest(".comment-box").dataset.wait : "");
  setTimeout(() => read(field, request), field.value ? TYPING_MS : 0);
}

const followAll = () => document.querySelectorAll(".comment-box textarea").forEach((field) => follow(field));

function putRight({ dataset: { term, meant } }, field) {
  const typed = new RegExp(`(?<![a-z])${term.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")}(?![a-z])`, "gi");
  const text = typed.test(field.value) ? field.value : field.value.normalize("NFKC");
  field.value = text.replace(typed, () => meant);
  field.focus();
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

document.addEventListener("input", ({ target, isComposing }) => !isComposing && fieldIn(target) && follow(fieldIn(target)));
document.addEventListener("compositionend", ({ target }) => fieldIn(target) && follow(fieldIn(target)));
document.addEventListener("click", ({ target }) => target.matches("[data-meant]") && putRight(target, fieldIn(target)));
// Pressing the form's button asks again for a reading that never came.
document.addEventListener("invalid", followAll, true);
document.addEventListener("activated", followAll);
followAll();
