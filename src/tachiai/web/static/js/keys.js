// The keys that outlast a page. A key lets the server tell a repeat from something new, and sender.js makes the rest.

import { recall, remember } from "./memory.js";
import { randomText } from "./network.js";

let start = null;

/** It outlasts a reload, since only a match's own page shows that a start has worked. */
export function keyForStart(content) {
  const text = JSON.stringify(content);
  start ??= recall("start", "sessionStorage");
  if (start?.text !== text) start = { text, key: randomText() };
  remember("start", start, "sessionStorage");
  return start.key;
}

export const retireStart = () => remember("start", null, "sessionStorage");

/** One key for all this browser's tries at a seat, so that a join whose answer was lost can be made again. */
export function keyForJoin() {
  const key = recall("join") ?? randomText();
  remember("join", key);
  return key;
}
