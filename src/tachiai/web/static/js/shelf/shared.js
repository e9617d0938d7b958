// A shared link's secret is after the #, where only this script sees it.

import { call } from "../network.js";
import "../site.js";

const offer = document.getElementById("offer");
const secret = location.hash.slice(1);

addEventListener("hashchange", () => location.reload());
document.querySelector("[name=secret]").value = secret;
try {
  offer.innerHTML = await call("/shared", "POST", { secret });
} catch (error) {
  Object.assign(offer, { className: "refused", textContent: error.message });
}
