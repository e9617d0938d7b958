// Steering remote weapons. While one is chosen, a click on the map places it and not its machine.

import { centreOf, hexUnder } from "./numbers.js";
import { change } from "./plans.js";

const all = (selector) => [...document.querySelectorAll(selector)];
const listsOf = (remote) => all("[data-placing]").find((row) => row.dataset.placing === remote)?.querySelectorAll("select");
let steered = "";
let request = null;

function facingToward(hex, aim) {
  const [from, to] = [centreOf(hex), centreOf(aim)];
  const sixths = Math.round(Math.atan2(to.x - from.x, from.y - to.y) / (Math.PI / 3));
  return hex === aim ? 1 : ((sixths + 6) % 6) + 1;
}

// A question's answer is not on the server yet, so its markers follow the lists.
function follow(marker) {
  const [to, facing] = listsOf(marker.dataset.follows) ?? [];
  marker.toggleAttribute("hidden", !to?.value);
  if (!to?.value) return;
  const { x, y } = centreOf(to.value);
  marker.setAttribute("transform", `translate(${x},${y})`);
  marker.querySelector(".pod").setAttribute("transform", `rotate(${((facing.value || 1) - 1) * 60})`);
}

export function keepSteering() {
  const asked = document.getElementById("planner")?.dataset.request ?? document.querySelector(".question")?.getAttribute("id");
  const isOffered = all("[data-steer]").some((button) => button.dataset.steer === steered && !button.closest("[data-plot][hidden]"));
  if (asked !== request || !isOffered) steered = "";
  request = asked;
  for (const button of all("[data-steer]")) button.setAttribute("aria-pressed", button.dataset.steer === steered);
  for (const part of all("[data-leash], [data-helm]")) part.toggleAttribute("hidden", (part.dataset.leash ?? part.dataset.helm) !== steered);
  for (const part of all("[data-own-reach]")) part.toggleAttribute("hidden", Boolean(document.querySelector("[data-leash]:not([hidden])")));
  for (const marker of all(".drone.ghost")) marker.classList.toggle("picked", (marker.dataset.planned ?? marker.dataset.follows) === steered);
  all("[data-follows]").forEach(follow);
}

function place(leash, to) {
  const [facing, lists] = [facingToward(to, leash.dataset.aim), listsOf(leash.dataset.leash)];
  if (!lists) {
    const remote = leash.dataset.leash.split("/")[1];
    return change(leash, { changes: { [`remotes.${remote}`]: { to, facing }, ...JSON.parse(leash.dataset.with) } });
  }
  [lists[0].value, lists[1].value] = [to, facing];
  lists[0].dispatchEvent(new Event("input", { bubbles: true }));
}

document.addEventListener("click", (event) => {
  const [button, leash] = [event.target.closest("[data-steer]"), event.target.closest("[data-leash]")];
  if (button) steered = button.dataset.steer === steered ? "" : button.dataset.steer;
  else if (leash) place(leash, hexUnder(leash.closest(".map"), event));
  keepSteering();
});

document.addEventListener("change", ({ target }) => {
  const row = target.closest("[data-placing]");
  if (!row) return;
  const [to, facing] = row.querySelectorAll("select");
  const leash = all("[data-leash]").find((each) => each.dataset.leash === row.dataset.placing);
  if (target === to) facing.value = to.value && leash ? facingToward(to.value, leash.dataset.aim) : "";
  keepSteering();
});
