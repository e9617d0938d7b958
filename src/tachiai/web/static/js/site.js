// What every page does.

import { copyFrom } from "./clipboard.js";
import { restoreFields, showChosen } from "./fields.js";
import { handleForms } from "./forms.js";
import { showTracks } from "./music/picker.js";
import { pause } from "./network.js";
import { askPermission, showPermission } from "./notices.js";
import { showPicture } from "./pictures.js";
import { handlePreviews } from "./previews.js";
import { offerShelf } from "./shelf/choice.js";
import { showTimes } from "./times.js";

/** Brings freshly rendered HTML to life. */
export function activate() {
  for (const form of document.forms) restoreFields(form);
  showChosen(document);
  document.querySelectorAll(".picture-picker").forEach(showPicture);
  showTracks();
  offerShelf();
  showTimes();
  showPermission();
  document.dispatchEvent(new Event("activated"));
}

async function copy(button) {
  const label = button.textContent;
  const isCopied = await copyFrom(button.previousElementSibling);
  if (isCopied) button.dispatchEvent(new Event("copied", { bubbles: true }));
  if (!isCopied || label === document.body.dataset.copied) return;
  button.textContent = document.body.dataset.copied;
  await pause(1500);
  button.textContent = label;
}

const CLICKS = {
  "[data-copy]": copy,
  "button[data-permission]": askPermission,
  "[data-language]"(link) {
    // Unlike the link as written, this keeps the seat, and an invite after the #.
    const address = new URL(location.href);
    address.searchParams.set("lang", link.dataset.language);
    link.href = address;
  },
  "[data-opens]"(ruling, event) {
    if (event.target.closest("a") || !getSelection().isCollapsed) return;
    const details = document.getElementById(ruling.dataset.opens);
    details.open = !details.open;
  },
};

document.addEventListener("click", (event) => {
  for (const [selector, action] of Object.entries(CLICKS)) {
    const element = event.target.closest(selector);
    if (element) action(element, event);
  }
});

// A list of matches that comes back from the browser's cache would name the wrong turns.
addEventListener("pageshow", (event) => event.persisted && location.reload());

document.getElementById("no-cookies").hidden = navigator.cookieEnabled;
handlePreviews();
handleForms();
activate();
document.body.classList.add("ready");
setInterval(() => showTimes("time[data-countdown]"), 1000);
