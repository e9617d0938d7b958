// A test takes one target number or its result, so entering one empties the others in its row.

const ANSWERS = ".ruling :is([data-target], .results input)";

const isTypedHere = (field) => (field.type === "radio" ? field.checked && !field.defaultChecked : field.value !== field.defaultValue);

function keepOnly(field) {
  if (!field.value) return;
  const row = field.closest(".ruling");
  for (const box of row.querySelectorAll("[data-target]")) if (box !== field) box.value = "";
  if (field.type !== "radio") row.querySelector(".results [value='']").checked = true;
}

// It captures, so that it comes before the form is remembered for a reload.
document.addEventListener("input", ({ target }) => target.matches(ANSWERS) && keepOnly(target), true);
// An update can bring another tab's answer into a row that has one here.
document.addEventListener("activated", () => [...document.querySelectorAll(ANSWERS)].filter(isTypedHere).forEach(keepOnly));
