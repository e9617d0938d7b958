// The balance test. It starts as the page opens, and the last report stays until the next one comes.

import { bodyOf } from "../fields.js";
import { call, here } from "../network.js";
import "../site.js";

const TICK_MS = 250;
// A test may have to wait for others.
const PATIENCE_SECONDS = 600;
const TYPES = { html: "text/html", csv: "text/csv" };

const [form, working, failure, report] = ["balance", "working", "failure", "report"].map((id) => document.getElementById(id));

/** The bar follows the clock, and past the time that was asked for it only shows that work goes on. */
function showProgress(seconds) {
  const [bar, began] = [working.querySelector("progress"), performance.now()];
  bar.value = 0;
  return setInterval(() => {
    const share = (performance.now() - began) / 1000 / seconds;
    if (share < 1) bar.value = share;
    else bar.removeAttribute("value");
  }, TICK_MS);
}

function offer(files) {
  for (const link of form.querySelectorAll("[data-keeps]")) {
    const suffix = link.dataset.keeps;
    URL.revokeObjectURL(link.href);
    link.href = URL.createObjectURL(new Blob([files[suffix]], { type: TYPES[suffix] }));
    link.hidden = false;
  }
}

async function test() {
  if (form.hasAttribute("aria-busy")) return;
  const wish = bodyOf(form);
  const ticking = showProgress(JSON.parse(form.dataset.seconds)[wish.effort]);
  form.setAttribute("aria-busy", "true");
  [working.hidden, failure.hidden] = [false, true];
  report.classList.add("stale");
  try {
    const tested = await call(here, "POST", wish, { seconds: PATIENCE_SECONDS });
    report.innerHTML = tested.report;
    report.classList.remove("stale");
    offer(tested.files);
  } catch (error) {
    Object.assign(failure, { textContent: error.message, hidden: false });
  } finally {
    clearInterval(ticking);
    working.hidden = true;
    form.removeAttribute("aria-busy");
  }
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  event.stopPropagation();
  test();
});
test();
