// "Choose a picture": the file is uploaded at once, and its ID waits in a hidden field.

import { address } from "./network.js";
import { uploadFrom } from "./uploads.js";

/** Makes a picker show the picture that its field names. */
export function showPicture(picker) {
  const id = picker.querySelector("[data-picture]").value;
  const image = picker.querySelector("img");
  if (id) image.src = address(`/api/pictures/${encodeURIComponent(id)}`);
  image.hidden = picker.querySelector("[data-picture-remove]").hidden = !id;
}

function setPicture(picker, id) {
  const field = picker.querySelector("[data-picture]");
  field.value = id;
  showPicture(picker);
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

function upload(input) {
  const picker = input.closest(".picture-picker");
  const refusal = picker.querySelector(".refused");
  picker.setAttribute("aria-busy", "true");
  refusal.hidden = true;
  uploadFrom(input, picker.dataset.pictureUrl, {
    taken({ id }) {
      setPicture(picker, id);
      picker.removeAttribute("aria-busy");
    },
    refused(error) {
      Object.assign(refusal, { textContent: error.message, hidden: false });
      picker.removeAttribute("aria-busy");
    },
  });
}

document.addEventListener("change", ({ target }) => {
  if (target.matches("[data-picture-file]") && target.files.length) upload(target);
});

document.addEventListener("click", ({ target }) => {
  if (target.matches("[data-picture-remove]")) setPicture(target.closest(".picture-picker"), "");
});

// Resetting a form leaves its hidden fields as they are.
document.addEventListener("reset", ({ target: form }) => {
  for (const picker of form.querySelectorAll(".picture-picker")) {
    picker.querySelector("[data-picture]").value = "";
    showPicture(picker);
  }
});

function noteIfMissing(image) {
  if (image.matches?.("img.uploaded") && image.complete && !image.naturalWidth) image.classList.add("missing");
}

function noteAllMissing() {
  for (const image of document.images) noteIfMissing(image);
}

document.addEventListener("error", ({ target }) => noteIfMissing(target), true);
// An update puts a picture's class back as the server drew it, and a picture that has failed does not fail again.
document.addEventListener("activated", noteAllMissing);
noteAllMissing();
document.body.classList.add("shows-pictures");
