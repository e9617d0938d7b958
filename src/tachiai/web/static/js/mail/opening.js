// Starts a battle by mail, takes the master's seat, and goes to the desk.

import { bodyOf, forgetFields } from "../fields.js";
import { address, call, randomText } from "../network.js";
import "../site.js";

const form = document.getElementById("mail-battle");

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  event.stopPropagation();
  if (form.hasAttribute("aria-busy")) return;
  form.setAttribute("aria-busy", "true");
  try {
    const { id, invites } = await call("/mail/matches", "POST", bodyOf(form));
    await call(`/api/matches/${id}/join`, "POST", { invite: invites.master, key: randomText() });
    forgetFields(form);
    location.assign(address(`/m/${id}/mail`));
  } catch (error) {
    const refusal = Object.assign(document.createElement("p"), { className: "refused", role: "alert", textContent: error.message });
    form.querySelector("[data-reply]").replaceChildren(refusal);
  } finally {
    form.removeAttribute("aria-busy");
  }
});
