// A test takes one target number or its result, so entering one empties the others in its row.

const ANSWERS = "[data-target], .results input";

document.addEventListener(
  "input",
  ({ target: field }) => {
    if (!field.matches(`.ruling :is(${ANSWERS})`) || !field.value) return;
    const row = field.closest(".ruling");
    for (const box of row.querySelectorAll("[data-target]")) if (box !== field) box.value = "";
    const roll = row.querySelector(".results [value='']");
    if (roll && field.type !== "radio") roll.checked = true;
  },
  // Before the form is remembered for a reload.
  true,
);
