// A modifier's folds are drawn only once they are opened, since house tables may have hundreds of modifiers.

import { editor, opened, openTab } from "../../../js/editor/draft.js";

function want(fold) {
  if (!fold.matches("[data-fold][open]") || opened.has(fold.id)) return;
  if (fold.dataset.fold === "undrawn") openTab(fold.id);
  else opened.add(fold.id);
}

editor.addEventListener("toggle", ({ target }) => want(target), true);
editor.querySelectorAll("[data-fold]").forEach(want);
