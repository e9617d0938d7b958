// Panning and zooming the map, by mouse, touch and keyboard. It follows the action until the player moves it.

import { showBearings } from "./bearings.js";
import { aimOf, beatOn, closeFrame, countersOn, distance, framedCounter, isInSight, placeOfMark } from "./framing.js";

const NARROWEST = 120;
const WIDEST = 4000;
const DRAG_FROM_PX = 6;
const HALF_A_HEX_PX = 20;
const KEYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** By map, the frame that the player chose and the one that a small screen opened on, each with the scene that it is for. */
const chosen = new WeakMap();
const opened = new WeakMap();
const aims = new WeakMap();
const fingers = new Map();
let hasDragged = false;

const turnOf = (map) => map.closest(".battle").dataset.turn;
const numbersIn = (frame) => frame.split(" ").map(Number);
const boxOf = (map) => numbersIn(map.getAttribute("viewBox"));
const mapOf = (element) => element.closest?.(".viewport")?.querySelector(".map");
const placeOf = (map, x, y) => new DOMPoint(x, y).matrixTransform(map.getScreenCTM().inverse());

/** What a frame lasts for: a turn and, where the map is framed on one machine, that machine where it stands. */
function sceneOf(map) {
  const counter = framedCounter(map);
  if (!counter) return [turnOf(map), map.dataset.opensOn].join();
  const picks = map.querySelector("[data-picks]")?.dataset.picks;
  return [turnOf(map), counter.dataset.machine, counter.getAttribute("transform"), picks, map.clientWidth].join();
}

function draw(map, box) {
  map.setAttribute("viewBox", box.join(" "));
  // The styles keep names large enough to read, however far out the map is.
  map.style.setProperty("--pixel", `${1 / map.getScreenCTM().a}px`);
  showBearings(map);
}

/** `lasts` says for how much of its scene the frame is wanted. */
function show(map, box, lasts = () => true) {
  chosen.set(map, { box, scene: sceneOf(map), lasts });
  draw(map, box);
}

function pan(map, across, down) {
  const [x, y, width, height] = boxOf(map);
  const scale = map.getScreenCTM().a;
  show(map, [x + across / scale, y + down / scale, width, height]);
}

function zoom(map, factor, about) {
  const [x, y, width, height] = boxOf(map);
  const by = Math.min(Math.max(factor, NARROWEST / width), WIDEST / width);
  const fixed = about ?? { x: x + width / 2, y: y + height / 2 };
  show(map, [fixed.x - (fixed.x - x) * by, fixed.y - (fixed.y - y) * by, width * by, height * by]);
}

/** It stays still while a plan is being written, so that a hex does not move from under a finger. */
function openingFrame(map) {
  if (beatOn(map) || !framedCounter(map)) return closeFrame(map) ?? numbersIn(map.dataset.frame);
  const scene = sceneOf(map);
  if (opened.get(map)?.scene !== scene) opened.set(map, { box: closeFrame(map), scene });
  return opened.get(map).box ?? numbersIn(map.dataset.frame);
}

/** A plan that has come to end out of the picture, as a suggested one may, is brought into it. */
function followPlan(map) {
  const counter = framedCounter(map);
  const aim = counter && !beatOn(map) && aimOf(map, counter);
  if (!aim) return;
  const hasMoved = !aims.has(map) || distance(aims.get(map), aim) > 0;
  aims.set(map, aim);
  if (!hasMoved || isInSight(map, aim, HALF_A_HEX_PX)) return;
  chosen.delete(map);
  opened.set(map, { box: closeFrame(map, aim), scene: sceneOf(map) });
  draw(map, openingFrame(map));
}

function reframe(map) {
  if (!map?.getClientRects().length) return;
  const own = chosen.get(map);
  draw(map, own?.scene === sceneOf(map) && own.lasts() ? own.box : openingFrame(map));
  followPlan(map);
}

const resizes = new ResizeObserver((entries) => entries.forEach(({ target }) => reframe(target.querySelector(".map"))));
// Choosing another machine and playing a turn back both show and hide the map's layers.
const layers = new MutationObserver(([{ target }]) => reframe(target.closest(".map")));

/** The player's own frame lasts, whether or not an update has put the server's back. */
export function keepCamera(map) {
  resizes.observe(map.closest(".viewport"));
  layers.observe(map, { subtree: true, attributeFilter: ["hidden"] });
  reframe(map);
}

function find(map, machine) {
  const at = placeOfMark(countersOn(map).find(({ dataset }) => dataset.machine === machine));
  const [, , width, height] = boxOf(map);
  // In another phase the machine may be elsewhere.
  const beat = beatOn(map);
  show(map, [at.x - width / 2, at.y - height / 2, width, height], () => beatOn(map) === beat);
}

function drag(event) {
  const finger = fingers.get(event.pointerId);
  if (!finger) return;
  const { map, x, y } = finger;
  const { clientX, clientY } = event;
  if (!hasDragged && Math.hypot(clientX - x, clientY - y) < DRAG_FROM_PX) return;
  hasDragged = true;
  const other = [...fingers.values()].find((each) => each !== finger);
  if (other) {
    const [before, after] = [Math.hypot(x - other.x, y - other.y), Math.hypot(clientX - other.x, clientY - other.y)];
    if (before && after) zoom(map, before / after, placeOf(map, other.x, other.y));
  }
  pan(map, (x - clientX) / fingers.size, (y - clientY) / fingers.size);
  Object.assign(finger, { x: clientX, y: clientY });
}

function press(event) {
  const map = event.target.closest(".map");
  if (!fingers.size) hasDragged = false;
  if (map && event.button === 0) fingers.set(event.pointerId, { map, x: event.clientX, y: event.clientY });
}

function click(event) {
  const [map, button] = [mapOf(event.target), event.target.closest(".camera button")];
  if (!map) return;
  if (button?.dataset.zoom) zoom(map, Number(button.dataset.zoom));
  else if (button?.dataset.finds) find(map, button.dataset.finds);
  else if (button) show(map, ("closeUp" in button.dataset && closeFrame(map)) || numbersIn(button.dataset.reframe || map.dataset.frame));
  else if (hasDragged) event.stopPropagation();
}

function wheel(event) {
  const map = event.target.closest(".map");
  if (!map) return;
  event.preventDefault();
  zoom(map, event.deltaY > 0 ? 1.12 : 1 / 1.12, placeOf(map, event.clientX, event.clientY));
}

function key(event) {
  const map = event.target.closest(".map");
  const [step, factor] = [KEYS[event.key], { "+": 0.8, "=": 0.8, "-": 1.25 }[event.key]];
  if (!map || event.ctrlKey || event.metaKey || event.altKey || !(step || factor)) return;
  event.preventDefault();
  event.stopPropagation();
  if (step) pan(map, step[0] * 40, step[1] * 40);
  else zoom(map, factor);
}

document.addEventListener("pointerdown", press);
document.addEventListener("pointermove", drag);
for (const end of ["pointerup", "pointercancel"]) document.addEventListener(end, (event) => fingers.delete(event.pointerId));
document.addEventListener("click", click, true);
document.addEventListener("keydown", key, true);
document.querySelector("main").addEventListener("wheel", wheel, { passive: false });
