// The editor in a room. The page holds the only copy of the draft until it is saved.

import { editor, redraw } from "../../../js/editor/draft.js";
import { enterEntry } from "../../../js/editor/lists.js";
import { session } from "../../../js/network.js";
import "./dummy.js";

session.token = editor.dataset.token;

// A refusal may mean that another tab has changed the item, which the page then says.
document.addEventListener("posted", () => editor.querySelector("form[aria-busy]") || redraw());

addEventListener("beforeunload", (event) => {
  if (editor.querySelector("[data-unsaved]") && !editor.querySelector(".saving[aria-busy]")) event.preventDefault();
});

enterEntry();
