// "Remove my seats from this browser" reaches the other tabs through storage, so it needs no network.

import { forgetAll, recall, remember } from "./memory.js";
import { randomText, session } from "./network.js";

let known = recall("removal");

// A tab that the browser had put away comes back with what was typed in it.
if (recall("removal", "sessionStorage") !== known) forgetAll("sessionStorage");
remember("removal", known, "sessionStorage");

/** Before the server is asked: a tab that was refused, and reloaded with the old cookie, would bring the seats back. */
export function stopOtherTabs() {
  known = randomText();
  remember("removal", known);
  for (const key of ["join", "name"]) remember(key, null);
}

/** Empties the page if the seats have been removed since it was loaded, and says whether they have. */
export function stopIfRemoved() {
  if (session.isOver || recall("removal") === known) return session.isOver;
  Object.assign(session, { token: null, isOver: true });
  forgetAll("sessionStorage");
  document.title = "tachiai";
  document.querySelector("main").replaceChildren();
  document.getElementById("late-reply").replaceChildren();
  document.getElementById("removed").hidden = false;
  return true;
}

for (const event of ["storage", "focus"]) addEventListener(event, stopIfRemoved);
for (const event of ["visibilitychange", "resume"]) document.addEventListener(event, stopIfRemoved);
