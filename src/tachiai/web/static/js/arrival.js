// Opening the page is coming to a seat that was being kept (table-16). Like joining, it adds randomness to the dice.

import { randomText, session } from "./network.js";

let hasCome = false;

document.addEventListener("activated", () => {
  const form = document.querySelector("#arriving[data-expected]");
  // The page is first brought to life before it has its token.
  if (!form || !session.token || hasCome) return;
  hasCome = true;
  form.elements["command/entropy"].value = randomText();
  form.requestSubmit();
});
