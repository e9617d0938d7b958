// The master's mail desk: its trays are fetched again whenever the match may have changed.

import { saveFields } from "../../../../js/fields.js";
import { morph } from "../../../../js/morph.js";
import { call, here, session } from "../../../../js/network.js";
import { showRefusal } from "../../../../js/outcomes.js";
import { latestOnly } from "../../../../js/sender.js";
import { activate } from "../../../../js/site.js";
import { listen } from "../../../../js/socket.js";
import { markCopies } from "./copied.js";
import { followLength } from "./post_length.js";

const { id, token } = document.getElementById("desk").dataset;
const form = document.getElementById("post");
const askTrays = latestOnly();
const query = new URLSearchParams(location.search);
let sent = null;

async function refresh() {
  const html = await askTrays(`${here}/trays?${query}`).catch(() => null);
  if (html === null) return;
  morph(document.getElementById("trays"), html);
  activate();
}

// A post that was refused stays, to be mended. So does the next one, if it was pasted while this was on its way.
function makeRoomForTheNext() {
  const receipt = form.querySelector("[data-taken]");
  if (!receipt) return;
  receipt.removeAttribute("data-taken");
  if (form.elements.text.value !== sent) return;
  form.reset();
  saveFields(form);
  form.elements.text.focus({ preventScroll: true });
}

async function putInTheBox(file) {
  const reply = form.querySelector("[data-reply]");
  // What was said of the last post would seem to be about this one.
  reply.replaceChildren();
  try {
    form.elements.text.value = (await call(`${here}/text`, "POST", file)).text;
    saveFields(form);
  } catch (error) {
    showRefusal(reply, error);
  }
}

form.addEventListener("change", async ({ target }) => {
  if (!target.files?.length) return;
  await putInTheBox(target.files[0]);
  target.value = "";
});

// Japanese mail that was copied from its source is still in ISO-2022-JP, with its escapes.
form.elements.text.addEventListener("input", ({ target }) => target.value.includes("\x1b$") && putInTheBox(new Blob([target.value])));

session.token = token;
markCopies(id);
followLength(id, (length) => {
  if (length === (query.get("length") ?? "none")) return;
  query.set("length", length);
  refresh();
});
form.addEventListener("submit", () => (sent = form.elements.text.value));
form.addEventListener("answered", () => form.hasAttribute("aria-busy") || makeRoomForTheNext());
document.addEventListener("posted", refresh);
const NO_PAST_EVENTS = Number.MAX_SAFE_INTEGER;
const socket = listen(`/api/matches/${id}/live`, {
  opened: () => socket.ask({ token, after: NO_PAST_EVENTS }),
  heard: refresh,
  online() {},
  refused: () => location.reload(),
});
