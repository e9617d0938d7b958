// Choosing music: a file is uploaded at once, or one of the player's own is taken, and its ID waits in a hidden field.

import { address, call } from "../network.js";
import { uploadFrom } from "../uploads.js";

/** The player's own tracks, newest first. They are asked for once a picker is on the page. */
let own = [];
let isAskedFor = false;

function buttonFor({ id, name }, picker) {
  const textContent = name || picker.dataset.unnamed;
  const button = Object.assign(document.createElement("button"), { type: "button", className: "small", textContent });
  button.dataset.chooseTrack = id;
  return button;
}

function showList(picker) {
  const list = picker.querySelector("[data-own-tracks]");
  const isCurrent = list.children.length === own.length && list.firstChild?.dataset.chooseTrack === own[0]?.id;
  if (!isCurrent) list.replaceChildren(...own.map((track) => buttonFor(track, picker)));
  list.parentElement.hidden = !own.length;
}

function showChoice(picker) {
  const id = picker.querySelector("[data-track]").value;
  const [chosen, audio] = [picker.querySelector(".chosen-track"), picker.querySelector("audio")];
  const [title, name] = [chosen.querySelector("b"), own.find((track) => track.id === id)?.name || picker.dataset.unnamed];
  const source = address(`/api/music/${encodeURIComponent(id)}`);
  chosen.hidden = !id;
  if (title.textContent !== name) title.textContent = name;
  if (!id) audio.pause();
  else if (audio.getAttribute("src") !== source) audio.src = source;
}

function refuse(picker, message) {
  Object.assign(picker.querySelector(".refused"), { textContent: message, hidden: !message });
}

async function askForOwn(picker) {
  isAskedFor = true;
  try {
    own = await call("/api/music");
    showTracks();
  } catch (error) {
    refuse(picker, error.message);
  }
}

/** Makes every picker show the track that its field names. */
export function showTracks() {
  for (const picker of document.querySelectorAll(".music-picker")) {
    if (!isAskedFor) askForOwn(picker);
    showList(picker);
    showChoice(picker);
  }
}

function setTrack(picker, id) {
  const field = picker.querySelector("[data-track]");
  field.value = id;
  refuse(picker, "");
  showTracks();
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

function upload(input) {
  const [picker, file] = [input.closest(".music-picker"), input.files[0]];
  if (file.size > Number(picker.dataset.mostBytes)) {
    input.value = "";
    return refuse(picker, picker.dataset.tooLarge);
  }
  picker.setAttribute("aria-busy", "true");
  refuse(picker, "");
  uploadFrom(input, `${picker.dataset.musicUrl}?filename=${encodeURIComponent(file.name)}`, {
    taken(track) {
      own = [track, ...own.filter(({ id }) => id !== track.id)];
      setTrack(picker, track.id);
      picker.removeAttribute("aria-busy");
    },
    refused(error) {
      refuse(picker, error.message);
      picker.removeAttribute("aria-busy");
    },
  });
}

document.addEventListener("change", ({ target }) => {
  if (target.matches("[data-track-file]") && target.files.length) upload(target);
});

document.addEventListener("click", ({ target }) => {
  if (target.matches("[data-choose-track]")) setTrack(target.closest(".music-picker"), target.dataset.chooseTrack);
});

// Resetting a form leaves its hidden fields as they are.
document.addEventListener("reset", ({ target: form }) => {
  for (const field of form.querySelectorAll("[data-track]")) field.value = "";
  showTracks();
});

// A track that is being tried would go on playing, out of reach, in a drawer that has closed.
function stopTrying({ target, newState }) {
  if (newState === "closed") for (const audio of target.querySelectorAll(":scope .music-picker audio")) audio.pause();
}
document.addEventListener("toggle", stopTrying, true);
