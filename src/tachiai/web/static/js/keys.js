// A key lets the server tell a repeat from something new. Sending the same again takes the same key, until the person
// has seen what came of it.

import { recall, remember } from "./memory.js";
import { randomText } from "./network.js";

const unanswered = new Map();

function sameOrNew(last, content) {
  const text = JSON.stringify(content);
  return last?.text === text ? last : { text, key: randomText() };
}

export function keyFor(url, content) {
  unanswered.set(url, sameOrNew(unanswered.get(url), content));
  return unanswered.get(url).key;
}

export const retireKey = (url) => unanswered.delete(url);

/** It outlasts a reload, since only a match's own page shows that a start has worked. */
export function keyForStart(content) {
  const start = sameOrNew(unanswered.get("start") ?? recall("start", "sessionStorage"), content);
  unanswered.set("start", start);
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
