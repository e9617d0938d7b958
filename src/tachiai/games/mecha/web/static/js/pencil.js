// The guided start: clicks on the map fill in the question's hexes, and the map shows what is filled in.

import { centreOf, hexUnder } from "./numbers.js";

const SVG = "http://www.w3.org/2000/svg";
const hexField = () => [...document.querySelectorAll("[data-rocks], [data-edge]")].find((field) => field.checkVisibility?.() ?? true);
const hexesIn = (field) => field.value.normalize("NFKC").match(/\d{4}/g) ?? [];

function drawn(tag, attributes, text = "") {
  const element = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.textContent = text;
  return element;
}

function rock(hex, index) {
  const { x, y } = centreOf(hex);
  return [drawn("circle", { cx: x, cy: y, r: 17 }), drawn("text", { x, y: y + 7 }, index + 1)];
}

function machine({ form, value }) {
  const { x, y } = centreOf(value);
  const token = form.querySelector("[data-token]").cloneNode(true);
  const angle = (form.elements["order/deploy/facing"].value - 1) * 60;
  token.setAttribute("transform", `translate(${x},${y}) rotate(${angle}) scale(1.5)`);
  return [token];
}

function pencil() {
  const field = hexField();
  const marks = !field ? [] : field.dataset.rocks ? hexesIn(field).flatMap(rock) : machine(field);
  document.querySelector(".pencilled")?.replaceChildren(...marks);
}

// A second click takes an asteroid back. Any hex of a column stands for that column's place on the edge.
function chosenBy(field, hex) {
  if (!field.dataset.rocks) return [...field.options].find(({ value }) => value.slice(0, 2) === hex.slice(0, 2))?.value ?? field.value;
  const hexes = hexesIn(field);
  return (hexes.includes(hex) ? hexes.filter((each) => each !== hex) : [...hexes, hex].slice(-field.dataset.rocks)).join(" ");
}

document.addEventListener("click", (event) => {
  const [map, field] = [event.target.closest(".guided .map"), hexField()];
  if (!map || !field) return;
  field.value = chosenBy(field, hexUnder(map, event));
  field.dispatchEvent(new Event("input", { bubbles: true }));
});
for (const event of ["input", "activated"]) document.addEventListener(event, pencil);
document.addEventListener("toggle", pencil, true);
