// "Your turn", "deadline near" and "result", in the tab's title and as a notification.

import { address } from "./network.js";
import { millisecondsUntil } from "./times.js";

const permission = () => (window.isSecureContext && window.Notification ? Notification.permission : "denied");
let lastSubject = null;
let warningTimer = null;

export function showPermission() {
  for (const element of document.querySelectorAll("[data-permission]")) {
    element.hidden = element.dataset.permission !== permission();
  }
}

export async function askPermission() {
  await Notification.requestPermission();
  showPermission();
}

async function notify(headline, title) {
  if (permission() !== "granted" || (document.hasFocus() && !document.hidden)) return;
  const options = { body: title, tag: location.pathname, renotify: true, data: location.href };
  try {
    new Notification(headline, options).onclick = () => window.focus();
  } catch {
    // Android shows notifications only through a service worker.
    const registration = await navigator.serviceWorker.register(address("/static/js/worker.js"));
    const worker = registration.installing ?? registration.waiting;
    if (!registration.active) await new Promise((ready) => worker.addEventListener("statechange", () => registration.active && ready()));
    registration.showNotification(headline, options);
  }
}

function tell(headline, title, subject) {
  document.title = headline ? `● ${headline} – ${title}` : `${title} – tachiai`;
  if (headline && lastSubject !== null && subject !== lastSubject) notify(headline, title);
  lastSubject = subject;
}

export function announce({ title, headline, subject, warnAt, warning }) {
  const warnIn = warnAt && millisecondsUntil(warnAt);
  const warn = () => tell(warning, title, `${subject} deadline`);
  clearTimeout(warningTimer);
  if (warnIn !== undefined && warnIn <= 0) return warn();
  tell(headline, title, subject);
  // A timer cannot wait longer than about 24 days.
  if (warnIn !== undefined) warningTimer = setTimeout(warn, Math.min(warnIn, 2 ** 31 - 1));
}
