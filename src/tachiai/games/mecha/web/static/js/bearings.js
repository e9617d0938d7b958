// A button for each machine that is out of the picture, with an arrow toward it. Enemies come first, and then the nearest.

import { countersOn, distance, isInSight, ownCounter, placeOfMark, sideOf } from "./framing.js";

const HALF_A_COUNTER_PX = 8;

function buttonFor(counter) {
  const button = Object.assign(document.createElement("button"), { type: "button", className: sideOf(counter) });
  const arrow = Object.assign(document.createElement("span"), { textContent: "↑", ariaHidden: "true" });
  button.dataset.finds = counter.dataset.machine;
  button.append(arrow, counter.querySelector(".callsign").textContent);
  return button;
}

export function showBearings(map) {
  const strip = map.closest(".viewport").querySelector(".bearings");
  if (!strip) return;
  const { x, y, width, height } = map.viewBox.baseVal;
  const [middle, own] = [{ x: x + width / 2, y: y + height / 2 }, ownCounter(map)];
  const isAlly = (counter) => Boolean(own) && sideOf(counter) === sideOf(own);
  const unseen = countersOn(map)
    .map((counter) => ({ counter, at: placeOfMark(counter) }))
    .filter(({ at }) => !isInSight(map, at, HALF_A_COUNTER_PX))
    .sort((one, other) => isAlly(one.counter) - isAlly(other.counter) || distance(middle, one.at) - distance(middle, other.at));
  // A button that is already there is kept, since a finger or the focus may be on it.
  const shown = new Map([...strip.children].map((button) => [button.dataset.finds, button]));
  const buttons = unseen.map(({ counter, at }) => {
    const button = shown.get(counter.dataset.machine) ?? buttonFor(counter);
    button.firstChild.style.rotate = `${Math.atan2(at.x - middle.x, middle.y - at.y)}rad`;
    return button;
  });
  if (buttons.length !== shown.size || buttons.some((button, index) => button !== strip.children[index])) strip.replaceChildren(...buttons);
}
