// What a person can see of a page's forms and do to them. It uses none of the site's scripts, so it can judge them.

(() => {
  const PATIENCE_MS = 30000;
  const LONGEST_PAUSE_MS = 400;
  const FIELDS = "select, textarea, input:not([type=hidden], [type=file])";
  const isTicked = (field) => field.type === "radio" || field.type === "checkbox";
  const isShown = (element) => element.checkVisibility() || [...(element.labels ?? [])].some((label) => label.checkVisibility());
  const fieldsOf = (form) => [...form.elements].filter((field) => field.matches(FIELDS) && field.name && !field.readOnly);
  // A button that needs no valid form only previews.
  const buttonsOf = (form) => [...form.elements].filter((field) => field.type === "submit" && !field.formNoValidate);
  const forms = [];
  const opened = new WeakSet();
  const notes = [];
  let aimedAt = null;

  function next(target, event) {
    return new Promise((resolve, reject) => {
      target.addEventListener(event, resolve, { once: true });
      setTimeout(() => reject(new Error(`${target.id ?? "the page"} never heard "${event}"`)), PATIENCE_MS);
    });
  }

  function caughtUp() {
    const done = next(document, "caught-up");
    document.dispatchEvent(new Event("posted"));
    return done;
  }

  const calls = new Set();
  const plainFetch = fetch;
  window.fetch = (...request) => {
    const answer = plainFetch(...request);
    const read = answer.then((response) => response.clone().text()).catch(() => {}).then(() => calls.delete(read));
    calls.add(read);
    return answer;
  };

  /** A page may ask the server about a choice after a pause, and then change what the form offers. */
  async function answered() {
    do {
      await Promise.all(calls);
      await new Promise((resolve) => setTimeout(resolve, LONGEST_PAUSE_MS));
    } while (calls.size);
  }

  async function reveal(element) {
    const drawer = element.closest("[popover]");
    for (const other of document.querySelectorAll(":popover-open")) if (!other.contains(element)) other.hidePopover();
    for (let folded = element.closest("details"); folded; folded = folded.parentElement.closest("details")) folded.open = true;
    if (!drawer || drawer.matches(":popover-open")) return;
    drawer.showPopover();
    await next(drawer, "toggle");
  }

  async function openDrawers() {
    for (;;) {
      const openers = [...document.querySelectorAll("details, [popovertarget]:not([popovertargetaction=hide])")];
      const drawerOf = (opener) => opener.popoverTargetElement ?? opener;
      if (openers.every((opener) => opened.has(drawerOf(opener)))) return;
      for (const opener of openers) {
        const drawer = drawerOf(opener);
        if (opened.has(drawer)) continue;
        opened.add(drawer);
        if (drawer.matches("details")) drawer.open = true;
        else if (!drawer.matches(":popover-open")) {
          opener.click();
          if (drawer.matches(":popover-open")) await next(drawer, "toggle");
        }
      }
      await new Promise(requestAnimationFrame);
      await caughtUp();
    }
  }

  /** A form that was drawn anew under the same ID is, to a person, the same form. */
  function formAt(number) {
    if (!forms[number].isConnected) forms[number] = document.getElementById(forms[number].getAttribute("id")) ?? forms[number];
    return forms[number];
  }

  function describe(field, index) {
    const offered = [...(field.options ?? [])].filter((option) => !option.disabled && option.value && !option.selected);
    const isMissing = field.validity.valueMissing;
    const { name, type, min = "", max = "" } = field;
    return { index, name, type, min, max, options: offered.map((option) => option.value), is_missing: isMissing };
  }

  new MutationObserver((changes) => {
    for (const node of changes.flatMap((change) => [...change.addedNodes])) {
      if (node.closest?.("[data-reply], #late-reply") && node.checkVisibility()) notes.push(node.textContent);
    }
  }).observe(document, { childList: true, subtree: true });

  window.person = {
    caughtUp,
    answered,

    /** Every form that has something to fill in, by its number, with what tells it from forms of other kinds. */
    async forms() {
      await openDrawers();
      const found = [...document.querySelectorAll("form[data-url]:not([data-file])")].filter((form) => fieldsOf(form).length && buttonsOf(form).length);
      return found.map((form) => {
        if (!forms.includes(form)) forms.push(form);
        const [button, another] = buttonsOf(form);
        const label = another ? "one of several" : button.textContent.trim();
        return { number: forms.indexOf(form), label, names: fieldsOf(form).map((field) => field.name) };
      });
    },

    /** Null if the form has gone, or cannot be brought into sight. */
    async fields(number) {
      const form = formAt(number);
      if (form.isConnected) await reveal(form);
      if (!form.checkVisibility()) return null;
      return fieldsOf(form).flatMap((field, index) => (isShown(field) && !field.matches(":disabled") ? [describe(field, index)] : []));
    },

    /** Gives what the field shows afterwards, or null if an earlier choice has put it out of reach. */
    enter([number, index, value]) {
      const field = fieldsOf(formAt(number))[index];
      if (!field || !isShown(field) || field.matches(":disabled")) return null;
      field.focus();
      if (isTicked(field)) field.click();
      else {
        field.value = value;
        for (const event of ["input", "change"]) field.dispatchEvent(new Event(event, { bubbles: true }));
      }
      return { name: field.name, type: field.type, value: field.value, is_on: !isTicked(field) || field.checked };
    },

    /** What the browser itself would submit, with how each value is to be read. */
    screen(number) {
      const form = formAt(number);
      if (!form.isConnected) return null;
      const marksOf = (name, value) => [...form.elements].find((field) => field.name === name && field.value === value).dataset;
      const shown = [...new FormData(form, aimedAt?.form === form ? aimedAt : null)].filter(([, value]) => typeof value === "string");
      return { pairs: shown.map(([name, value]) => [name, value, { ...marksOf(name, value) }]), is_valid: form.checkValidity() };
    },

    /** Reads what stands above the page, and closes it. */
    closeLateReply() {
      const place = document.getElementById("late-reply");
      const said = place.innerText;
      place.replaceChildren();
      return said;
    },

    /** Picks the button that is so far along those that can be pressed, and says whether there is one. */
    aim([number, share]) {
      const buttons = buttonsOf(formAt(number)).filter((button) => button.checkVisibility() && !button.matches(":disabled"));
      aimedAt = buttons[Math.floor(share * buttons.length)];
      return Boolean(aimedAt);
    },

    button: () => aimedAt,
    isBusy: (number) => forms[number].hasAttribute("aria-busy"),
    isInSight: (number) => formAt(number).checkVisibility(),
    reply: (number) => formAt(number).querySelector("[data-reply]").textContent,
    /** The notes that have come into sight since this was last asked. */
    notes: () => notes.splice(0),
  };
})();
