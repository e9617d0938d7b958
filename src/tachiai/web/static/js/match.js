// The match page: fetch the board whenever it may have changed, and patch it in.

import { invitation } from "./forms.js";
import { retireStart } from "./keys.js";
import { morph } from "./morph.js";
import { address, call, pause, session } from "./network.js";
import { announce } from "./notices.js";
import { stopIfRemoved } from "./removal.js";
import { startFromSealed } from "./sealed.js";
import { activate } from "./site.js";
import { listen } from "./socket.js";
import { setServerTime } from "./times.js";

const DOOR_REFRESH_MS = 5000;
const root = document.getElementById("match");
const { id, token = null } = root.dataset;
const seatInvitedTo = invitation().has("invite") ? invitation().get("seat") : null;

let composition = null;
document.addEventListener("compositionstart", () => {
  composition = new Promise((resolve) => document.addEventListener("compositionend", resolve, { once: true }));
});

async function show(html) {
  await composition;
  if (session.isOver) return;
  document.dispatchEvent(new Event("redrawing"));
  morph(root, html, startFromSealed);
  const board = document.getElementById("board")?.dataset;
  if (board) setServerTime(Number(board.now));
  activate();
  if (board) announce(board);
}

const offline = document.getElementById("offline");
const RECONNECTING = offline.textContent;

function showConnection(isOnline, reason = RECONNECTING) {
  offline.hidden = isOnline;
  if (offline.textContent !== reason) offline.textContent = reason;
}

let isListening = true;
let isStale = false;
let isFetching = false;

async function refresh() {
  isStale = true;
  if (isFetching) return;
  isFetching = true;
  while (isStale) {
    isStale = false;
    try {
      await show(await call(`/m/${id}/board`));
      if (isListening) showConnection(true);
    } catch (error) {
      if (error.status === 401 || error.status === 403) return stopIfRemoved() || location.reload();
      isStale = true;
      if (error.status === 429) showConnection(false, error.message);
      await pause(Math.max(2000, (error.retryAfter ?? 0) * 1000));
    }
  }
  isFetching = false;
  document.dispatchEvent(new Event("caught-up"));
}

function watch() {
  if ("barred" in root.dataset) {
    document.getElementById("barred").hidden = false;
    return;
  }
  session.token = token;
  document.addEventListener("posted", refresh);
  refresh();
  listen(`/api/matches/${id}/live`, token, {
    changed: refresh,
    online(isOnline, reason) {
      isListening = isOnline;
      showConnection(isOnline, reason);
    },
    refused: () => location.reload(),
  });
}

// Someone who is not yet seated may not be allowed a socket, so the terms are simply fetched again now and then.
async function waitAtDoor() {
  for (;;) {
    const door = await call(`/m/${id}/door?seat=${encodeURIComponent(seatInvitedTo)}`).catch(() => null);
    if (door === "") return location.replace(address(`/m/${id}?seat=${encodeURIComponent(seatInvitedTo)}`));
    if (door) await show(door);
    await Promise.race([pause(DOOR_REFRESH_MS), new Promise((resolve) => document.addEventListener("posted", resolve, { once: true }))]);
  }
}

retireStart();
addEventListener("hashchange", () => location.reload());
if (seatInvitedTo) waitAtDoor();
else watch();
