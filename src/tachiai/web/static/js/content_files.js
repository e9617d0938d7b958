// A file of content for a setup. The server reads it as soon as it is chosen, and its data waits in a hidden field.
//
// The file field's data-check-url says where it is read. The data is the answer's "content", or its data-answer-key.

import { showRefusal } from "./outcomes.js";
import { uploadFrom } from "./uploads.js";

export function checkFile(input) {
  const upload = input.closest(".upload");
  const [content, reply] = [upload.querySelector("[data-content]"), upload.querySelector(".upload-reply")];
  const [file] = input.files;
  if (!file) return;
  const { checkUrl, answerKey = "content" } = input.dataset;
  const noteChange = () => content.dispatchEvent(new Event("input", { bubbles: true }));
  content.value = content.dataset.content = "";
  uploadFrom(input, `${checkUrl}?filename=${encodeURIComponent(file.name)}`, {
    taken(read) {
      content.value = JSON.stringify(read[answerKey]);
      reply.textContent = content.dataset.content = [`✓ ${read.name}`, ...read.warnings].join("\n");
      noteChange();
    },
    refused(error) {
      showRefusal(reply, error);
      noteChange();
    },
  });
}

/** With "my own" chosen and no file, the body would leave the choice out, and a proposal would keep the old one. */
export function requireOwnFiles(form) {
  for (const { dataset, parentElement } of form.querySelectorAll("[data-own]:checked:enabled")) {
    if (dataset.own && !parentElement.closest(".picker").querySelector("[data-content]").value) throw new Error(dataset.own);
  }
}
