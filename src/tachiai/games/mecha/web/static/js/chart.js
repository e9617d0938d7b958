// The map. The chosen tool gets the hexes that are clicked, dragged over or picked with the keyboard.

import "./folds.js";
import { editor, submit } from "../../../js/editor/draft.js";
import "../../../js/editor/page.js";

const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const chart = () => document.getElementById("chart");
const tools = () => [...editor.querySelectorAll("[name=tool]")];
const chosen = () => tools().find((tool) => tool.checked);
const nameOf = (hex) => hex.map((number) => String(number).padStart(2, "0")).join("");
const hexNamed = (name) => [name.slice(0, 2), name.slice(2)].map(Number);

let cursor = null;
let stroke = null;

function centre([column, row]) {
  const { across, down } = chart().dataset;
  return [column * across, row * down - (column % 2 ? 0 : down / 2)];
}

function isOnTheMap([column, row]) {
  const { columns, rows } = chart().dataset;
  return column >= 1 && column <= columns && row >= 1 && row <= rows;
}

function hexUnder({ clientX, clientY }) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(chart().getScreenCTM().inverse());
  const { across, down } = chart().dataset;
  const near = [Math.floor(x / across), Math.ceil(x / across)].map((column) => [column, Math.round(y / down + (column % 2 ? 0 : 0.5))]);
  const distance = (hex) => Math.hypot(centre(hex)[0] - x, centre(hex)[1] - y);
  return near.sort((one, other) => distance(one) - distance(other)).slice(0, 1).find(isOnTheMap);
}

function pointAt(hex) {
  cursor = hex;
  const outline = document.createElementNS(chart().namespaceURI, "path");
  const shapes = [hex, ...(stroke?.values() ?? [])].map((each) => `M${centre(each)}m-10,-17h20l10,17l-10,17h-20l-10,-17z`);
  outline.setAttribute("d", shapes.join(""));
  document.getElementById("pointing").replaceChildren(outline);
  document.getElementById("pointed-hex").value = nameOf(hex);
  return outline;
}

// With a machine in hand, another machine's hex picks that one up instead.
function use(hexes) {
  const edit = JSON.parse(chosen().value);
  const other = tools().find((tool) => tool.dataset.hex === hexes[0]);
  if (edit.does === "deploy" && hexes.length === 1 && other && chosen().dataset.hex !== hexes[0]) other.checked = true;
  else submit({ ...edit, targets: hexes });
}

editor.addEventListener("pointerdown", (event) => {
  const hex = event.target.closest("#chart") && !event.button && hexUnder(event);
  if (!hex) return;
  stroke = new Map([[nameOf(hex), hex]]);
  pointAt(hex);
});

editor.addEventListener("pointermove", (event) => {
  const hex = event.target.closest("#chart") && hexUnder(event);
  if (!hex) return;
  stroke?.set(nameOf(hex), hex);
  pointAt(hex);
});

addEventListener("pointerup", () => {
  if (!stroke) return;
  const hexes = [...stroke.keys()];
  stroke = null;
  pointAt(cursor);
  if (JSON.parse(chosen().value).does !== "deploy" || hexes.length === 1) return use(hexes);
  // A machine may be dragged.
  const dragged = chosen().dataset.hex === hexes[0] ? chosen() : tools().find((tool) => tool.dataset.hex === hexes[0]);
  if (dragged) dragged.checked = true;
  if (nameOf(cursor) !== chosen().dataset.hex) submit({ ...JSON.parse(chosen().value), targets: [nameOf(cursor)] });
});

// A finger that scrolls the map paints nothing.
addEventListener("pointercancel", () => (stroke = null));

editor.addEventListener("keydown", (event) => {
  if (event.target !== chart() || !(event.key in STEPS || ["Enter", " "].includes(event.key))) return;
  event.preventDefault();
  const from = cursor && isOnTheMap(cursor) ? cursor : hexNamed(chosen().dataset.hex || "0101");
  const to = from.map((number, axis) => number + (STEPS[event.key]?.[axis] ?? 0));
  pointAt(isOnTheMap(to) ? to : from).scrollIntoView({ block: "nearest", inline: "nearest" });
  if (!(event.key in STEPS)) use([nameOf(cursor)]);
});

// The map may be larger than its window, so taking up a machine shows where it is.
editor.addEventListener("change", ({ target: tool }) => {
  if (tool.name !== "tool" || !tool.dataset.hex) return;
  const [spot, view] = [pointAt(hexNamed(tool.dataset.hex)), chart().parentElement].map((each) => each.getBoundingClientRect());
  chart().parentElement.scrollBy(spot.x - view.x - view.width / 2, spot.y - view.y - view.height / 2);
});

function holdATool() {
  if (!chosen() && tools().length) tools()[0].checked = true;
}

editor.addEventListener("drawn", holdATool);
holdATool();
