// The checker's problems: on their cells, counted on the tabs, and in a list that leads to each.

const words = document.getElementById("editor").dataset;
const [list, tally, here] = ["#problems ul", "#tally", "#problem-here"].map((selector) => document.querySelector(selector));
const SIGNS = { error: "✕", warning: "△" };

function listed({ severity, name, message, show }) {
  const button = Object.assign(document.createElement("button"), { type: "button", className: "quiet", onclick: show });
  button.append(`${SIGNS[severity]} `, Object.assign(document.createElement("b"), { textContent: name ?? "" }), ` ${message}`);
  const item = document.createElement("li");
  item.append(button);
  return item;
}

function explain(field) {
  here.textContent = field?.dataset.severity ? `${SIGNS[field.dataset.severity]} ${field.title}` : "";
}

export function showMarks(marks) {
  const [errors, warnings] = ["error", "warning"].map((severity) => marks.filter((mark) => mark.severity === severity));
  for (const field of document.querySelectorAll("[data-severity]")) {
    for (const name of ["data-severity", "title", "aria-invalid"]) field.removeAttribute(name);
  }
  for (const { field, severity, message } of [...warnings, ...errors].filter((mark) => mark.field)) {
    Object.assign(field, { title: message, ariaInvalid: String(severity === "error") }).dataset.severity = severity;
  }
  for (const tab of document.querySelectorAll("[data-tab]")) {
    const count = errors.filter((mark) => mark.tab === tab).length;
    Object.assign(tab.lastElementChild, { textContent: count, hidden: !count });
  }
  const counts = [errors.length ? `✕ ${words.errors} ${errors.length}` : `✓ ${words.sound}`];
  if (warnings.length) counts.push(`△ ${words.warnings} ${warnings.length}`);
  Object.assign(tally, { textContent: counts.join("  "), className: errors.length ? "faulty" : "" });
  list.replaceChildren(...[...errors, ...warnings].map(listed));
  explain(document.activeElement);
}

document.addEventListener("focusin", ({ target }) => target.matches(".cell, [data-tab]") && explain(target));
