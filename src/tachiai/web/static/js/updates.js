// Keeping the board up to date. The server pushes what has changed, and answers a "check" once the page has it all.
// "caught-up" then says that the page shows whatever it has posted. A script whose drafts the server draws says
// "drafting" as one leaves, and "posted" after it.

import { root, show } from "./board.js";
import { call, staticHash } from "./network.js";
import { opened } from "./regions.js";
import { listen } from "./socket.js";
import { setServerTime } from "./times.js";

const offline = document.getElementById("offline");
const RECONNECTING = offline.textContent;
const MILLISECONDS_BETWEEN_RECHECKS = 2000;

let socket = null;
/** Of the board on the page, or null if the server must send a whole one. */
let digest = root.dataset.digest ?? null;
/** The number of the last check on this connection, and of the last that was answered. Hello is 0. */
let [asked, answered] = [null, null];
/** Whether the page has sent something since it last heard from its socket. */
let awaitsOutcome = false;

// Each frame builds on the one before, and showing one can wait for an IME.
let queue = Promise.resolve();
const inTurn = (work) => (queue = queue.then(work).catch(startOver));

function startOver(error) {
  reportError(error);
  digest = null;
  socket.reconnect();
}

function showConnection(isOnline, reason = RECONNECTING) {
  if (!isOnline) {
    asked = null;
    if (awaitsOutcome) fetchSoon();
  }
  awaitsOutcome = false;
  offline.hidden = isOnline;
  if (offline.textContent !== reason) offline.textContent = reason;
}

const sayCaughtUp = () => document.dispatchEvent(new Event("caught-up"));

async function take(frame) {
  // Its connection has been given up, and the next will send whatever the page then lacks.
  if (asked === null) return;
  if (frame instanceof Blob) {
    const drawing = await new Response(frame.stream().pipeThrough(new DecompressionStream("deflate"))).json();
    await show(drawing.html);
    digest = drawing.digest;
  } else if (frame.type === "upgraded") {
    // Reloading by itself would lose what is being typed.
    document.getElementById("upgraded").hidden = false;
  } else {
    answered = frame.number;
    setServerTime(frame.now);
  }
  if (asked === answered) sayCaughtUp();
}

function sayHello() {
  if (asked !== null || !socket.isOpen()) return;
  [asked, answered] = [0, null];
  socket.send({ token: root.dataset.token, digest, opened, static_hash: staticHash });
}

// Some networks let no socket through, and a player there can still see what came of their own orders.
async function fetchBoard() {
  const names = Object.entries(opened).flatMap(([name, times]) => Array(times).fill(encodeURIComponent(name)));
  const html = await call(`/m/${root.dataset.id}/board?${new URLSearchParams({ opened: names.join(",") })}`).catch(() => null);
  inTurn(async () => {
    // Without the server, the page already says that it is reconnecting. With a socket, that has the latest.
    if (html === null || asked !== null) return;
    digest = null;
    await show(html);
    sayCaughtUp();
  });
}

let nextFetch = null;
let lastFetch = Promise.resolve();

// One at a time, so that an older board never replaces a newer.
function fetchSoon() {
  nextFetch ??= lastFetch = lastFetch.then(() => {
    nextFetch = null;
    return asked === null && fetchBoard();
  });
}

function catchUp(bySocket) {
  if (asked === null) return fetchSoon();
  awaitsOutcome = true;
  bySocket();
}

function check({ detail: url }) {
  const afresh = Boolean(url) && !url.includes(`/${root.dataset.id}/`);
  catchUp(() => socket.ask({ type: "check", number: ++asked, opened, afresh }));
}

// A board with a `data-recheck` element waits for something outside the match, of which nothing is pushed.
function recheck() {
  if (document.hidden || !root.querySelector("[data-recheck]")) return;
  if (asked === null) fetchSoon();
  else if (asked === answered) socket.ask({ type: "check", number: ++asked, opened, afresh: true });
}

export function followMatch() {
  setInterval(recheck, MILLISECONDS_BETWEEN_RECHECKS);
  document.addEventListener("posted", check);
  document.addEventListener("opened", check);
  // What a form has caused is pushed, unless the socket is down, or has died unnoticed.
  document.addEventListener("answered", () => catchUp(socket.probe));
  document.addEventListener("drafting", () => asked !== null && socket.send({ type: "drafting" }));
  socket = listen(`/m/${root.dataset.id}/live?lang=${document.documentElement.lang}`, {
    opened: () => inTurn(sayHello),
    heard: (frame) => inTurn(() => take(frame)),
    online: showConnection,
    refused: () => location.reload(),
  });
}
