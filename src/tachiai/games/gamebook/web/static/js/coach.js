// While a new pair of books is being solved, the page asks for itself again until the review is there.

import { pause } from "../../../js/network.js";
import "../../../js/site.js";

const MILLISECONDS_BETWEEN_TRIES = 3000;

async function isReady() {
  const response = await fetch(location.href).catch(() => null);
  if (!response || response.status === 429 || response.status >= 500) return false;
  return !new DOMParser().parseFromString(await response.text(), "text/html").getElementById("solving");
}

if (document.getElementById("solving")) {
  do await pause(MILLISECONDS_BETWEEN_TRIES);
  while (!(await isReady()));
  location.reload();
}
