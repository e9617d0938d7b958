// Keeps a match's socket open, through restarts, lost networks and sleeping tabs.

import { address } from "./network.js";
import { stopIfRemoved } from "./removal.js";

const PING_EVERY_MS = 15000;
const PONG_WITHIN_MS = 5000;
// After many failed tries, Chromium itself holds the next back for up to 5 seconds.
const CONNECTED_WITHIN_MS = 10000;
const LONGEST_WAIT_MS = 3000;
// The board is fetched whole, so a long match need not send its history first.
const NO_PAST_EVENTS = Number.MAX_SAFE_INTEGER;

/** Calls `changed` on every frame of news, `online` as the link comes and goes (with the reason, if the server gave one), and `refused` if the token is no good. */
export function listen(path, token, { changed, online, refused }) {
  let socket = null;
  let timer = null;
  let wait = 250;

  function reconnect(refusal = null) {
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    online(false, refusal?.message);
    clearTimeout(timer);
    // The scatter keeps every page from coming back at the same instant after a restart.
    timer = setTimeout(connect, Math.max(wait, (refusal?.retry_after ?? 0) * 1000) * (1 + Math.random() / 2));
    wait = Math.min(wait * 2, LONGEST_WAIT_MS);
  }

  function expectAnswer(within) {
    clearTimeout(timer);
    timer = setTimeout(reconnect, within);
  }

  // After a sleep a socket can look open and be dead, and only silence shows it.
  function probe() {
    if (socket?.readyState !== WebSocket.OPEN) return;
    socket.send(JSON.stringify({ type: "ping" }));
    expectAnswer(PONG_WITHIN_MS);
  }

  function receive({ data }) {
    if (stopIfRemoved()) return socket.close();
    const frame = JSON.parse(data);
    if (frame.type === "error") return [429, 503].includes(frame.status) ? reconnect(frame.error) : refused();
    clearTimeout(timer);
    timer = setTimeout(probe, PING_EVERY_MS);
    wait = 250;
    online(true);
    if (frame.type !== "pong") changed();
  }

  function connect() {
    if (stopIfRemoved()) return;
    socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}${address(path)}`);
    socket.onopen = () => socket.send(JSON.stringify({ token, after: NO_PAST_EVENTS }));
    socket.onmessage = receive;
    socket.onclose = () => reconnect();
    expectAnswer(CONNECTED_WITHIN_MS);
  }

  document.addEventListener("visibilitychange", () => document.hidden || probe());
  addEventListener("online", probe);
  connect();
}
