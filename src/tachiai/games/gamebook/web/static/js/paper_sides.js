// Each side of a paper duel is a printed book or one that the referee has. Only the chosen one's fields are sent.

import "./edition.js";

function showSides() {
  const form = document.getElementById("new-paper");
  for (const part of form.querySelectorAll("[data-only-with]")) {
    part.hidden = part.disabled = !form.querySelector(`${part.dataset.onlyWith}:checked`);
  }
}

for (const type of ["change", "activated"]) document.addEventListener(type, showSides);
showSides();
