// Times in the reader's own zone, and countdowns by the server's clock.

const format = new Intl.DateTimeFormat(document.documentElement.lang, {
  month: "short", day: "numeric", hour: "numeric", minute: "2-digit", timeZoneName: "short",
});
const COUNTDOWN_FROM_SECONDS = 3600;
let serverIsAheadBy = 0;

export function setServerTime(seconds) {
  serverIsAheadBy = seconds * 1000 - Date.now();
}

export const millisecondsUntil = (stamp) => new Date(stamp) - Date.now() - serverIsAheadBy;

function inWords(element) {
  const moment = new Date(element.dateTime);
  const left = Math.max(0, Math.round(millisecondsUntil(moment) / 1000));
  if (!("countdown" in element.dataset) || left >= COUNTDOWN_FROM_SECONDS) return format.format(moment);
  return `${format.format(moment)} (${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")})`;
}

export function showTimes(selector = "time") {
  for (const element of document.querySelectorAll(selector)) {
    const text = inWords(element);
    if (element.textContent !== text) element.textContent = text;
  }
}
