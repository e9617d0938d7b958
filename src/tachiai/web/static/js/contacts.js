// Shows how a test message to a player's address fared, without touching the page's forms.

import { pause } from "./network.js";

const PAUSE_MS = { sending: 1000, failing: 15000 };

async function follow(shown) {
  while (shown.dataset.contactState in PAUSE_MS) {
    await pause(PAUSE_MS[shown.dataset.contactState]);
    const reply = await fetch(location.href).catch(() => null);
    if (!reply?.ok) continue;
    const fresh = new DOMParser().parseFromString(await reply.text(), "text/html").getElementById(shown.id);
    if (fresh?.dataset.contactState === shown.dataset.contactState) continue;
    shown.dataset.contactState = fresh?.dataset.contactState ?? "";
    shown.replaceChildren(...(fresh?.childNodes ?? []));
  }
}

document.querySelectorAll("[data-contact-state]").forEach(follow);
