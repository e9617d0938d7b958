// Choosing an item of the shelf in place of a file from the disk.

import { address, call } from "../network.js";

const filled = new WeakSet();
let shelf;

function nameOf({ name }) {
  return typeof name === "string" ? name : name[document.documentElement.lang] || Object.values(name).find(Boolean);
}

async function choose(select, item) {
  const [{ number, filename }] = item.versions;
  const response = await fetch(address(`/api/shelf/${item.id}/file?version=${number}`)).catch(() => null);
  if (!response?.ok) return void (select.value = "");
  const transfer = new DataTransfer();
  transfer.items.add(new File([await response.blob()], filename));
  const follows = (field) => select.compareDocumentPosition(field) & Node.DOCUMENT_POSITION_FOLLOWING;
  const field = [...document.querySelectorAll("[type=file]")].find(follows);
  field.files = transfer.files;
  field.dispatchEvent(new Event("change", { bubbles: true }));
}

async function fill(select) {
  const kinds = select.dataset.shelfKinds.split(" ");
  shelf ??= call("/api/shelf").catch(() => []);
  const items = (await shelf).filter((item) => kinds.includes(item.kind) && item.versions.length);
  select.append(...items.map((item) => new Option(nameOf(item), item.id)));
  select.parentElement.hidden = !items.length;
  select.addEventListener("change", () => select.value && choose(select, items[select.selectedIndex - 1]));

  // An item's own page links here with ?shelf=, which is for the first choice on the page.
  const wanted = items.find((item) => item.id === new URLSearchParams(location.search).get("shelf"));
  if (wanted && select === document.querySelector("[data-shelf-kinds]")) {
    select.closest(".picker")?.querySelector("[data-own]")?.click();
    select.value = wanted.id;
    choose(select, wanted);
  }
}

export function offerShelf() {
  for (const select of document.querySelectorAll("[data-shelf-kinds]")) {
    if (!filled.has(select)) fill(select);
    filled.add(select);
  }
}
