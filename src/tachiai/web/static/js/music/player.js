// Plays the track that #music-player names, over and over. The sound is held here, where no update of the page reaches it.

import { recall, remember } from "../memory.js";

const KEY = "music";
const recalled = () => ({ volume: 50, isMuted: false, ...recall(KEY) });

const audio = Object.assign(new Audio(), { loop: true, preload: "none" });
let settings = recalled();
/** iOS fixes an element's own volume, so the sound goes through a gain. */
let gain = null;

const bar = () => document.getElementById("music-player");
const isWanted = () => Boolean(bar()) && !settings.isMuted;

function show() {
  // The ear hears loudness by ratio, so a straight scale would crowd all the quiet levels at one end.
  if (gain) gain.gain.value = (settings.volume / 100) ** 2;
  if (!bar()) return;
  const isSounding = !audio.paused && !audio.error && gain?.context.state === "running";
  bar().querySelector("[data-play]").hidden = !isWanted() || isSounding;
  bar().querySelector("[data-failed]").hidden = !isWanted() || !audio.error;
  document.getElementById("music-volume").value = settings.volume;
  document.getElementById("music-muted").checked = settings.isMuted;
}

function connectGain() {
  // Otherwise an iPhone's silent switch would stop the music, with nothing on the page to say why.
  if (navigator.audioSession) navigator.audioSession.type = "playback";
  const context = new AudioContext();
  gain = context.createGain();
  context.createMediaElementSource(audio).connect(gain).connect(context.destination);
  context.addEventListener("statechange", show);
}

/** A browser may refuse until the listener has pressed something. The button then shows. */
function playOrPause() {
  if (isWanted()) {
    if (!gain) connectGain();
    if (audio.error) audio.load();
    gain.context.resume();
    audio.play().catch(show);
  } else {
    audio.pause();
  }
  show();
}

function followThePage() {
  const source = bar()?.dataset.source ?? null;
  if (source === audio.getAttribute("src")) return show();
  if (source) audio.src = source;
  else audio.removeAttribute("src");
  audio.load();
  playOrPause();
}

function change(changes) {
  settings = { ...settings, ...changes };
  remember(KEY, settings);
  playOrPause();
}

document.addEventListener("input", ({ target }) => {
  if (target.id === "music-volume") change({ volume: target.valueAsNumber });
  if (target.id === "music-muted") change({ isMuted: target.checked });
});

document.addEventListener("click", ({ target }) => {
  if (!target.matches("#music-player [data-play]")) return;
  playOrPause();
  // The button is about to go, and would take the keyboard's place with it.
  document.getElementById("music-volume").focus();
});

// The listener's other tabs.
addEventListener("storage", ({ key }) => {
  if (key !== `tachiai.${KEY}`) return;
  settings = recalled();
  playOrPause();
});

for (const event of ["playing", "pause", "error"]) audio.addEventListener(event, show);
document.addEventListener("activated", followThePage);
followThePage();
