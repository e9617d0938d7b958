// Choosing an item of the shelf in place of a file from the disk.

import { address, call } from "../network.js";

const filled = new WeakSet();
let shelf;

function nameOf({ name }) {
  return typeof name === "string" ? name : name[document.documentElement.lang] || Object.values(name).find(Boolean);
}

/** An item's name is that of its draft, if it has one, so its newest version then goes by its file's name. */
function offersOf(item, words) {
  const [newest] = item.versions;
  if (!item.draft) return [{ item, file: newest, value: item.id, label: nameOf(item) }];
  const draft = { item, file: item.draft, value: item.id, label: `${nameOf(item)} (${words.draftWord})` };
  if (!newest) return [draft];
  const label = `${newest.filename} (${words.versionWord} ${newest.number})`;
  return [draft, { item, file: newest, value: `${item.id}/${newest.number}`, label }];
}

async function choose(select, { item, file: { number, filename } }) {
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
  const offers = (await shelf).filter((item) => kinds.includes(item.kind)).flatMap((item) => offersOf(item, select.dataset));
  select.append(...offers.map(({ label, value }) => new Option(label, value)));
  select.parentElement.hidden = !offers.length;
  select.addEventListener("change", () => select.value && choose(select, offers[select.selectedIndex - 1]));

  // An item's own page links here with ?shelf=, which is for the first choice on the page.
  const wanted = offers.find(({ value }) => value === new URLSearchParams(location.search).get("shelf"));
  if (wanted && select === document.querySelector("[data-shelf-kinds]")) {
    select.closest(".picker")?.querySelector("[data-own]")?.click();
    select.value = wanted.value;
    choose(select, wanted);
  }
}

export function offerShelf() {
  for (const select of document.querySelectorAll("[data-shelf-kinds]")) {
    if (!filled.has(select)) fill(select);
    filled.add(select);
  }
}
