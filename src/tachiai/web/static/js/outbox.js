// The lines of a chat form on their way. They go one at a time and in order, and each is tried under one key until it
// is answered, through a failing network, the rate limit and a reload. One that is refused is given back.

import { saveFields } from "./fields.js";
import { recall, remember } from "./memory.js";
import { call, pause, randomText, session } from "./network.js";
import { giveBack, noteOf, showRefusal, showingProgress } from "./outcomes.js";

const RETRY_MS = 3000;
const QUOTED_LENGTH = 60;

const words = document.body.dataset;
const quoted = (template, text) => template.replace("{line}", () => text);
const shortened = (text) => (text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH)}…` : text);

function buttonOf(label, press) {
  const button = Object.assign(document.createElement("button"), { type: "button", className: "small", textContent: label });
  button.addEventListener("click", press);
  return button;
}

class Outbox {
  #form;
  #box;
  #list;
  #reply;
  #memory;
  /** Each is the body to post, with its key. */
  #waiting;
  /** Refused lines that had no empty box to go back to, each with its text and the reason. */
  #refused;
  /** Says why the lines are taking long, while they are. */
  #delay = noteOf("", "delivery");

  constructor(form) {
    this.#form = form;
    [this.#box, this.#list, this.#reply] = ["line", "outbox", "reply"].map((part) => form.querySelector(`[data-${part}]`));
    // One tab can go from seat to seat, and a line must not follow it.
    this.#memory = `outbox ${location.pathname} ${this.#list.dataset.outbox}`;
    [this.#waiting, this.#refused] = recall(this.#memory, "sessionStorage") ?? [[], []];
    this.#changed();
    if (this.#waiting.length) this.#sendAll();
  }

  /** The box empties at once, so that the next line can be typed. */
  add(body) {
    this.#write("");
    for (const note of this.#reply.querySelectorAll(".refused")) note.remove();
    this.#waiting.push({ ...body, key: randomText() });
    this.#changed();
    if (this.#waiting.length === 1) this.#sendAll();
  }

  async #sendAll() {
    this.#form.setAttribute("aria-busy", "true");
    while (this.#waiting.length) {
      const [body] = this.#waiting;
      const refusal = await this.#deliver(body);
      this.#waiting.shift();
      if (refusal) this.#giveBack(body.text, refusal);
      if (!this.#waiting.length) {
        this.#delay.remove();
        this.#form.removeAttribute("aria-busy");
      }
      this.#changed();
      this.#form.dispatchEvent(new Event("answered", { bubbles: true }));
      // A refusal may mean that the page is behind.
      if (refusal) document.dispatchEvent(new CustomEvent("posted", { detail: this.#form.dataset.url }));
    }
  }

  /** Resolves to the refusal, or to null once the server has the line. */
  async #deliver(body) {
    for (;;) {
      try {
        const send = (retrying) => call(this.#form.dataset.url, "POST", body, { retrying });
        await (this.#delay.isConnected ? send() : showingProgress(this.#reply, send));
        return null;
      } catch (error) {
        if (!error.isUndelivered && error.status !== 429) return error;
        this.#delay.textContent = error.isUndelivered ? this.#list.dataset.held : this.#list.dataset.slowed;
        this.#reply.append(this.#delay);
        this.#changed();
        await pause(error.retryAfter * 1000 || RETRY_MS);
      }
    }
  }

  #giveBack(text, error) {
    if (!this.#form.isConnected) return giveBack(`${error.message}\n${quoted(words.unsent, text)}`);
    // Someone who has gone on typing would send it along with their next line.
    if (this.#box.value || this.#waiting.length) return this.#refused.push({ text, reason: error.message });
    this.#write(text);
    showRefusal(this.#reply, error);
  }

  #write(text) {
    this.#box.value = text;
    this.#box.dispatchEvent(new Event("written", { bubbles: true }));
    saveFields(this.#form);
  }

  #changed() {
    if (session.isOver) return;
    const isEmpty = !this.#waiting.length && !this.#refused.length;
    remember(this.#memory, isEmpty ? null : [this.#waiting, this.#refused], "sessionStorage");
    // A line that leaves at once is not listed, or the list would flicker.
    const listed = this.#delay.isConnected || this.#waiting.length > 1 ? this.#waiting : [];
    this.#list.replaceChildren(
      ...this.#refused.map((line) => this.#noteOfRefused(line)),
      ...listed.map(({ text }) => noteOf(quoted(this.#list.dataset.waiting, shortened(text)), "waiting", "note")),
    );
  }

  #noteOfRefused(line) {
    const drop = () => {
      this.#refused = this.#refused.filter((each) => each !== line);
      this.#changed();
      this.#box.focus();
    };
    const takeBack = () => {
      this.#write([this.#box.value, line.text].filter(Boolean).join("\n"));
      drop();
    };
    const note = noteOf(`${line.reason}\n${quoted(words.unsent, shortened(line.text))}\n`, "refused", "alert");
    note.append(buttonOf(this.#list.dataset.takeBack, takeBack), " ", buttonOf(this.#list.dataset.discard, drop));
    return note;
  }
}

const outboxes = new WeakMap();

export function outboxOf(form) {
  if (!outboxes.has(form)) outboxes.set(form, new Outbox(form));
  return outboxes.get(form);
}

// What was waiting before a reload goes on, once the page has its token.
document.addEventListener("activated", () => {
  if (!session.token) return;
  for (const box of document.querySelectorAll("[data-line]")) outboxOf(box.form);
});
