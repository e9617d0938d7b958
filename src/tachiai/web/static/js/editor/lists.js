// An editor with a list of names beside the one entry that is open.

import { activate } from "../site.js";
import { editor, redraw, submit } from "./draft.js";
import { flush } from "./page.js";

const folded = (text) => text.normalize("NFKC").toLowerCase();
const openEntry = () => editor.querySelector(".open-entry");
let shown = openEntry().id;

function filter() {
  const wanted = folded(document.getElementById("finding").value.trim());
  for (const list of editor.querySelectorAll(".index details")) {
    const rows = [...list.querySelectorAll("li")];
    for (const row of rows) row.hidden = !folded(row.textContent).includes(wanted);
    if (wanted) list.open = rows.some((row) => !row.hidden);
  }
}

// Only the list scrolls, so that the page stays where it is.
function revealName() {
  const name = editor.querySelector(".index li [aria-current]");
  const list = name?.closest("ul");
  if (!name) return;
  const above = name.getBoundingClientRect().top - list.getBoundingClientRect().top;
  if (above < 0 || above > list.clientHeight - name.offsetHeight) list.scrollTop += above - list.clientHeight / 2;
}

/** The keyboard goes on from the entry: from its name if it has none yet, and otherwise from its heading. */
export function enterEntry() {
  const unnamed = openEntry().querySelector("input[id$='/name'][aria-invalid][value='']");
  const heading = openEntry().querySelector("h1");
  // On a narrow screen it is under the list.
  const isBelow = openEntry().getBoundingClientRect().top >= editor.querySelector(".index").getBoundingClientRect().bottom;
  openEntry().querySelector("header").scrollIntoView({ block: isBelow ? "start" : "nearest" });
  (unnamed ?? heading).focus({ preventScroll: true });
}

function show(name) {
  flush();
  redraw(JSON.parse(name.dataset.shows));
}

for (const event of ["click", "led-to"]) editor.addEventListener(event, ({ target }) => target.dataset.shows && show(target));

editor.addEventListener("input", ({ target }) => {
  if (target.id === "finding") filter();
  // An upload leaves its ID in a hidden field.
  const holder = target.type === "hidden" && target.closest("[data-uploads-to]");
  if (holder) submit({ ...JSON.parse(holder.dataset.uploadsTo), lines: [target.value] });
});

// A form waits for the uploads of its own fields, so that saving waits for these.
editor.addEventListener("change", ({ target }) => target.matches("[data-uploads-to] [type=file]") && target.setAttribute("form", "saving"));

editor.addEventListener("drawn", () => {
  activate();
  filter();
  if (openEntry().id === shown) return;
  shown = openEntry().id;
  revealName();
  enterEntry();
});

revealName();
