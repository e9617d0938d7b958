// What a small screen shows of the map: hexes that a finger can tap, around the player's own machine or what is being watched.

import { centreOf } from "./numbers.js";

/** A hex is 34 units high, so this makes it 41 px. */
const FINGER_SCALE = 1.2;
/** Someone who only watches taps no hex, and is shown more with hexes of 31 px. */
const WATCHING_SCALE = 0.9;
/** Room for a counter and its name, in the map's units. */
const MARGIN = { x: 46, y: 38 };
export const SMALL_SCREEN = matchMedia("(max-width: 55.99rem), (max-height: 30rem)");

const all = (map, selector) => [...map.querySelectorAll(selector)];

export function placeOfMark(mark) {
  const moved = mark.closest("[transform^='translate']")?.transform.baseVal[0].matrix;
  if (moved) return { x: moved.e, y: moved.f };
  const { x, y, width, height } = mark.getBBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);
/** The phase that is being played back, if any. */
export const beatOn = (map) => map.querySelector(".beat:not([hidden])");
const shownOn = (map, selector) => (beatOn(map) ? all(beatOn(map), selector) : all(map, `.present ${selector}`));
export const countersOn = (map) => shownOn(map, ".counter:not(.wreck)");
const isOwn = (map, counter) => map.dataset.own?.split(" ").includes(counter.dataset.machine);
export const sideOf = (counter) => [...counter.classList].find((name) => name.startsWith("side-"));

/** The counter of the machine that the player is planning for, or is asked about, or else of their first. */
export function ownCounter(map) {
  const own = all(map, ".present .counter:not(.wreck)").filter((counter) => isOwn(map, counter));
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

const fitIn = (size, places) => ["x", "y"].every((axis) => bounds(places, axis)[1] - bounds(places, axis)[0] <= size[axis]);

/** As many of the places as fit. Any room that is left lies mostly toward `beyond`, and on the field. */
function frameAround(places, size, beyond, field) {
  const held = places.slice(1).reduce((some, place) => (fitIn(size, [...some, place]) ? [...some, place] : some), places.slice(0, 1));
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

function cornersOf(map) {
  const { columns, rows } = map.querySelector(".numbers").dataset;
  return [centreOf("0101"), centreOf(columns.padStart(2, "0") + rows.padStart(2, "0"))];
}

/** A caption lies over the foot of the map. */
function coveredPx(map) {
  const caption = map.closest(".viewport").querySelector(".subtitle:not([hidden])");
  return Math.min(caption?.offsetHeight ?? 0, map.clientHeight / 2);
}

function sizeAt(scale, map, covered = 0) {
  const { width, height } = map.getBoundingClientRect();
  return { x: width / scale, y: (height - covered) / scale };
}

/** Where attacks landed, and then the machines and their ways. The player's own damage is last, since the present shows it too. */
function whatHappened(map) {
  const counters = shownOn(map, ".counter").sort((one, other) => isOwn(map, other) - isOwn(map, one));
  const own = counters.filter((counter) => isOwn(map, counter)).map(placeOfMark);
  const isOnOwn = (place) => own.some((each) => distance(each, place) < 1);
  const targets = shownOn(map, ".beam").map(({ points }) => points[points.length - 1]);
  const blows = [...shownOn(map, ":is(.blast, .harm, .halo)").map(placeOfMark), ...targets].sort((one, other) => isOnOwn(one) - isOnOwn(other));
  const ways = shownOn(map, ":is(.trail, .beam)").flatMap((line) => [...line.points]);
  return [...blows, ...counters.map(placeOfMark), ...ways];
}

function watchingFrame(map) {
  const places = whatHappened(map);
  if (!places.length) return null;
  const covered = coveredPx(map);
  const scale = fitIn(sizeAt(FINGER_SCALE, map, covered), places) ? FINGER_SCALE : WATCHING_SCALE;
  const size = sizeAt(scale, map, covered);
  const beyond = places.find((place) => !fitIn(size, [places[0], place]));
  const [x, y, width, height] = frameAround(places, size, beyond, cornersOf(map));
  return [x, y, width, height + covered / scale];
}

/** None on a large screen, or on an invitation, which shows the lie of the field. */
export function closeFrame(map, ...first) {
  if (!SMALL_SCREEN.matches || map.closest("#battle-door")) return null;
  const [counter, size] = [ownCounter(map), sizeAt(FINGER_SCALE, map)];
  if (map.dataset.opensOn) return frameAround([centreOf(map.dataset.opensOn)], size, null, cornersOf(map));
  if (!counter || beatOn(map)) return watchingFrame(map);
  const { places, enemies } = whatMatters(map, counter);
  return frameAround([...first, ...places], size, enemies[0], cornersOf(map));
}

/** The part of the map that is on the screen, which may be more than its viewBox. */
export function isInSight(map, { x, y }, margin = 0) {
  const [at, box] = [new DOMPoint(x, y).matrixTransform(map.getScreenCTM()), map.getBoundingClientRect()];
  return at.x >= box.left + margin && at.x <= box.right - margin && at.y >= box.top + margin && at.y <= box.bottom - coveredPx(map) - margin;
}
