// Keeps a socket open, through restarts, lost networks and sleeping tabs.

import { address } from "./network.js";
import { stopIfRemoved } from "./removal.js";

const PING_EVERY_MS = 15000;
const ANSWERED_WITHIN_MS = 5000;
// After many failed tries, Chromium itself holds the next back for up to 5 seconds.
const CONNECTED_WITHIN_MS = 10000;
const LONGEST_WAIT_MS = 3000;

/**
 * Calls `opened` at each connection, `heard` with each frame (JSON data, or the Blob of a binary one), `online` as the
 * link comes and goes (with the reason, if the server gave one), and `refused` if the token is no good.
 */
export function listen(path, { opened, heard, online, refused }) {
  let socket = null;
  let timer = null;
  let wait = 250;

  const isOpen = () => socket?.readyState === WebSocket.OPEN;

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

  const send = (frame) => isOpen() && socket.send(JSON.stringify(frame));

  // After a sleep a socket can look open and be dead, and only silence shows it.
  function ask(frame) {
    if (!isOpen()) return;
    send(frame);
    expectAnswer(ANSWERED_WITHIN_MS);
  }

  const probe = () => ask({ type: "ping" });

  function receive({ data }) {
    if (stopIfRemoved()) return socket.close();
    const frame = data instanceof Blob ? data : JSON.parse(data);
    if (frame.type === "error") return [429, 503].includes(frame.status) ? reconnect(frame.error) : refused();
    clearTimeout(timer);
    timer = setTimeout(probe, PING_EVERY_MS);
    wait = 250;
    online(true);
    if (frame.type !== "pong") heard(frame);
  }

  function connect() {
    if (stopIfRemoved()) return;
    socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}${address(path)}`);
    socket.onopen = opened;
    socket.onmessage = receive;
    socket.onclose = () => reconnect();
    expectAnswer(CONNECTED_WITHIN_MS);
  }

  document.addEventListener("visibilitychange", () => document.hidden || probe());
  addEventListener("online", probe);
  connect();
  return { isOpen, send, ask, probe, reconnect };
}
