// The match page: the board, or the door for someone with an invite.

import "./alerts.js";
import "./arrival.js";
import "./line_boxes.js";
import "./reading_place.js";
import { root, show, wake } from "./board.js";
import { invitation } from "./forms.js";
import { retireStart } from "./keys.js";
import { address, call, pause, session } from "./network.js";
import { setServerTime } from "./times.js";
import { followMatch } from "./updates.js";

const DOOR_REFRESH_MS = 5000;
const { id, token = null, now } = root.dataset;
const seatInvitedTo = invitation().has("invite") ? invitation().get("seat") : null;

// Someone who is not yet seated may not be allowed a socket, so the terms are simply fetched again now and then.
async function waitAtDoor() {
  for (;;) {
    const door = await call(`/m/${id}/door?seat=${encodeURIComponent(seatInvitedTo)}`).catch(() => null);
    if (door === "") return location.replace(address(`/m/${id}?seat=${encodeURIComponent(seatInvitedTo)}`));
    if (door) await show(door);
    await Promise.race([pause(DOOR_REFRESH_MS), new Promise((resolve) => document.addEventListener("posted", resolve, { once: true }))]);
  }
}

function start() {
  if (seatInvitedTo) {
    root.replaceChildren();
    waitAtDoor();
  } else if ("barred" in root.dataset) {
    document.getElementById("barred").hidden = false;
  } else {
    if (!session.isOver) session.token = token;
    followMatch();
  }
  wake();
}

retireStart();
setServerTime(Number(now));
addEventListener("hashchange", () => location.reload());
// By then the game's own script is listening too.
document.addEventListener("DOMContentLoaded", start);
