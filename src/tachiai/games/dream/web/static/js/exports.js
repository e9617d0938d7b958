// Copying a sheet out. It is shown as well, for a browser that withholds the clipboard.

import { copyFrom } from "../../../js/clipboard.js";
import { call } from "../../../js/network.js";

async function copyOut(button) {
  const box = button.closest(".export");
  const [status, field] = [box.querySelector("[role=status]"), box.querySelector("textarea")];
  try {
    field.value = await call(button.dataset.export);
  } catch (error) {
    status.textContent = error.message;
    return;
  }
  field.hidden = false;
  status.textContent = (await copyFrom(field)) ? document.body.dataset.copied : "";
}

document.addEventListener("click", ({ target }) => target.matches("[data-export]") && copyOut(target));
