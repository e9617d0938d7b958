// What came of sending something, shown beside its button: on its way, sealed, refused or not delivered.

const SLOW_MS = 700;
// A refusal that leaves the page sooner than this, with its form, cannot have been read.
const READING_MS = 5000;

const words = document.body.dataset;
const lateReply = document.getElementById("late-reply");
let latest = null;

export function noteOf(text, className, role = "status") {
  const note = Object.assign(document.createElement("p"), { className, textContent: text });
  note.setAttribute("role", role);
  return note;
}

/** For what has no form left to stand beside. A click closes it. */
export const showAboveThePage = (note) => lateReply.replaceChildren(note);

function keepInSight() {
  if (!latest || latest.place.isConnected) return;
  if (latest.note.parentNode === latest.place && performance.now() - latest.at < READING_MS) showAboveThePage(latest.note);
  latest = null;
}

export function showRefusal(place, error) {
  const note = noteOf(error.isUndelivered ? `${words.undelivered} ${error.message}` : error.message, "refused", "alert");
  place.replaceChildren(note);
  note.scrollIntoView({ block: "nearest" });
  latest = { place, note, at: performance.now() };
  keepInSight();
}

/** It stands until the board is next drawn, which says what is sealed. */
export function showSealed(place) {
  place.replaceChildren(noteOf(words.sealed, "delivery sealed-just-now"));
}

/** Resolves as `send` does, and meanwhile says so if it is slow. `send` takes a function to call when a try fails. */
export async function showingProgress(place, send) {
  const note = noteOf(words.sending, "delivery");
  const timer = setTimeout(() => place.replaceChildren(note), SLOW_MS);
  place.replaceChildren();
  lateReply.replaceChildren();
  try {
    return await send(() => {
      note.textContent = words.retrying;
      place.replaceChildren(note);
    });
  } finally {
    clearTimeout(timer);
    note.remove();
  }
}

lateReply.addEventListener("click", () => getSelection().isCollapsed && lateReply.replaceChildren());
document.addEventListener("activated", keepInSight);
document.addEventListener("caught-up", () => document.querySelectorAll(".sealed-just-now").forEach((note) => note.remove()));
