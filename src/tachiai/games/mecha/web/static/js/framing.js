// What a small screen shows of the map: hexes that a finger can tap, around the player's own machine.

import { centreOf } from "./numbers.js";

/** A hex is 34 units high, so this makes it 41 px. */
const FINGER_SCALE = 1.2;
/** Room for a counter and its name, in the map's units. */
const MARGIN = { x: 46, y: 38 };
const SMALL_SCREEN = matchMedia("(max-width: 55.99rem), (max-height: 30rem)");

const all = (map, selector) => [...map.querySelectorAll(selector)];

export function placeOfMark(mark) {
  const moved = mark.closest("[transform^='translate']")?.transform.baseVal[0].matrix;
  if (moved) return { x: moved.e, y: moved.f };
  const { x, y, width, height } = mark.getBBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);
export const countersOn = (map) => all(map, ".present .counter:not(.wreck)");
export const sideOf = (counter) => [...counter.classList].find((name) => name.startsWith("side-"));

/** The counter of the machine that the player is planning for, or is asked about, or else of their first. */
export function ownCounter(map) {
  const own = countersOn(map).filter((counter) => map.dataset.own?.split(" ").includes(counter.dataset.machine));
  const selected = document.querySelector("[data-select][aria-pressed='true']")?.dataset.select;
  const isAsked = ({ machine }) => map.querySelector(`[data-picks*="-${CSS.escape(machine)}-"]`);
  return own.find(({ dataset }) => dataset.machine === selected) ?? own.find(({ dataset }) => isAsked(dataset)) ?? own[0];
}

/** Where the counter's plan ends, or the hex that a tutorial points to. */
export function aimOf(map, counter) {
  const mark = map.querySelector(".beacon") ?? map.querySelector(`[data-course="${CSS.escape(counter.dataset.machine)}"] .ghost`);
  return mark && placeOfMark(mark);
}

/** In the order in which they are wanted on the screen. */
function whatMatters(map, counter) {
  const here = placeOfMark(counter);
  const nearestFirst = (marks) => marks.map(placeOfMark).sort((one, other) => distance(here, one) - distance(here, other));
  const enemies = nearestFirst(countersOn(map).filter((each) => sideOf(each) !== sideOf(counter)));
  const drift = all(map, `[data-drift="${CSS.escape(counter.dataset.machine)}"] path`).map(placeOfMark);
  return { places: [here, aimOf(map, counter), ...drift, ...nearestFirst(all(map, "[data-picks]")), ...enemies].filter(Boolean), enemies };
}

function bounds(places, axis) {
  const values = places.map((place) => place[axis]);
  return [Math.min(...values) - MARGIN[axis], Math.max(...values) + MARGIN[axis]];
}

const clamped = (value, low, high) => Math.min(Math.max(value, low), high);

/** As many of the places as fit. Any room that is left lies mostly toward `beyond`, and on the field. */
function frameAround(places, size, beyond, field) {
  const fits = (some) => ["x", "y"].every((axis) => bounds(some, axis)[1] - bounds(some, axis)[0] <= size[axis]);
  const held = places.slice(1).reduce((some, place) => (fits([...some, place]) ? [...some, place] : some), places.slice(0, 1));
  const start = (axis) => {
    const [low, high] = bounds(held, axis);
    const [middle, slack] = [(low + high) / 2, Math.max(0, size[axis] - (high - low)) / 4];
    const pull = beyond && !held.includes(beyond) ? beyond[axis] - middle : 0;
    const [first, last] = bounds(field, axis);
    const onTheField = clamped(middle + clamped(pull, -slack, slack) - size[axis] / 2, first, last - size[axis]);
    return clamped(last - first < size[axis] ? (first + last - size[axis]) / 2 : onTheField, high - size[axis], low);
  };
  return [start("x"), start("y"), size.x, size.y];
}

/** None on a large screen, or for someone who has no machine on the map. */
export const framedCounter = (map) => (SMALL_SCREEN.matches ? ownCounter(map) : undefined);

export function closeFrame(map, ...first) {
  const counter = framedCounter(map);
  if (!counter) return null;
  const { width, height } = map.getBoundingClientRect();
  const { places, enemies } = whatMatters(map, counter);
  const { columns, rows } = map.querySelector(".numbers").dataset;
  const corners = [centreOf("0101"), centreOf(columns.padStart(2, "0") + rows)];
  return frameAround([...first, ...places], { x: width / FINGER_SCALE, y: height / FINGER_SCALE }, enemies[0], corners);
}

/** The part of the map that is on the screen, which may be more than its viewBox. */
export function isInSight(map, { x, y }, margin = 0) {
  const [at, box] = [new DOMPoint(x, y).matrixTransform(map.getScreenCTM()), map.getBoundingClientRect()];
  return at.x >= box.left + margin && at.x <= box.right - margin && at.y >= box.top + margin && at.y <= box.bottom - margin;
}
