// Sends the orders and drafts of one form, planner or editor, and shows what came of them beside its button.
// An order is anything that a button sends. A draft is what is saved meanwhile, without being asked for.

import { call, pause, randomText } from "./network.js";
import { Outcome } from "./outcomes.js";

const DRAFT_RETRY_MS = 5000;

export class Sender {
  #outcome;
  #orders = [];
  #lastOrder = Promise.resolve();
  #nextKey = randomText();
  #undelivered = null;
  #waitingDraft = null;
  #leavingDraft = null;
  #saving = null;

  /** `place` gives the element for outcomes, which an update may have replaced. */
  constructor(place) {
    this.#outcome = new Outcome(place);
  }

  get isBusy() {
    return Boolean(this.#orders.length || this.#waitingDraft || this.#leavingDraft);
  }

  get isSaving() {
    return this.#saving !== null;
  }

  get isOrdering() {
    return this.#orders.length > 0;
  }

  /** Whether the last order that is still on its way has this content, as after a double click. */
  isSending = (content) => this.#orders.at(-1)?.text === JSON.stringify(content);

  /**
   * Resolves to the answer, or shows the refusal and rejects with it. Orders go one at a time, in order.
   *
   * `request(key)` gives the address, method and body. Sending the `content` of an undelivered order again takes the
   * same key, so it counts once. An order that `seals` replaces the last, so it always takes a new key: an old one
   * would not undo another tab's order.
   *
   * It must hold all that the drafts before it do. It does not wait for them, and they go on only if it fails.
   */
  async order({ request, content, seals = false }) {
    const order = { request, seals, text: JSON.stringify(content) };
    const [leaving, draft] = [this.#leavingDraft, this.#waitingDraft ?? this.#leavingDraft?.draft];
    this.#waitingDraft = this.#leavingDraft = null;
    this.#outcome.clear();
    this.#orders.push(order);
    const delivery = this.#lastOrder.then(() => this.#deliverOrder(order));
    this.#lastOrder = delivery.catch(() => {});
    try {
      const answer = await delivery;
      leaving?.giveUp();
      if (seals) this.#outcome.sealed();
      return answer;
    } catch (error) {
      if (!order.heldBackBy) this.#outcome.refused(error);
      if (draft && !this.#waitingDraft) this.#queue(draft);
      throw error;
    }
  }

  async #deliverOrder(order) {
    try {
      if (order.heldBackBy) throw order.heldBackBy;
      const key = this.#keyFor(order);
      return await this.#outcome.sending((retrying) => call(...order.request(key), { retrying })).catch((error) => {
        if (error.isUndelivered) this.#holdBackAfter(order, key, error);
        throw error;
      });
    } finally {
      this.#orders.shift();
    }
  }

  #keyFor({ text, seals }) {
    const undelivered = this.#undelivered;
    this.#undelivered = null;
    if (!seals && undelivered?.text === text) return undelivered.key;
    const key = this.#nextKey;
    this.#nextKey = randomText();
    return key;
  }

  // Those behind it would arrive out of order, once it is sent again.
  #holdBackAfter({ text }, key, error) {
    this.#undelivered = { text, key };
    for (const later of this.#orders.slice(1)) later.heldBackBy = error;
  }

  /**
   * Drafts go one at a time, after any order before them, and a new one replaces one that has not left. Each is tried
   * until it is answered. Resolves as `saved` does.
   *
   * `draft.request(key)` gives the address, method and body as it leaves, or null for nothing. The key is the next
   * order's, by which the server can tell a draft that arrives after it. `draft.taken(answer)` or
   * `draft.refused(error)` follows. The last refusal leaves the page, unless the caller `keepsRefusal`.
   * A refusal names the field that `draft.typedIn()` gives, if any.
   */
  save(draft, { keepsRefusal = false } = {}) {
    if (!keepsRefusal) this.#outcome.withdraw();
    return this.#queue(draft);
  }

  /** Resolves once every draft so far has been answered, to whether none was refused. */
  saved = () => this.#saving ?? Promise.resolve(true);

  #queue(draft) {
    this.#waitingDraft = draft;
    return (this.#saving ??= this.#saveAll());
  }

  async #saveAll() {
    let isSaved = true;
    try {
      do {
        await this.#lastOrder;
        const draft = this.#waitingDraft;
        if (!draft || this.isOrdering) continue;
        this.#waitingDraft = null;
        if (!(await this.#saveOne(draft))) isSaved = false;
      } while (this.#waitingDraft);
    } finally {
      this.#saving = null;
    }
    return isSaved;
  }

  async #saveOne(draft) {
    const request = draft.request(this.#nextKey);
    if (!request) return true;
    const leaving = { draft };
    const givenUp = new Promise((resolve) => (leaving.giveUp = () => resolve({})));
    const isWanted = () => this.#leavingDraft === leaving;
    this.#leavingDraft = leaving;
    const { answer, error } = await Promise.race([givenUp, this.#deliverDraft(request, isWanted)]);
    if (!isWanted()) return true;
    this.#leavingDraft = null;
    this.#outcome.draftAnswered();
    if (!error) draft.taken?.(answer);
    else {
      this.#outcome.draftRefused(error, draft.typedIn?.());
      draft.refused?.(error);
    }
    return !error;
  }

  // The very same request is repeated, since a newer one may have to build on its answer.
  async #deliverDraft(request, isWanted) {
    const retrying = () => isWanted() && this.#outcome.draftDelayed();
    while (isWanted()) {
      try {
        return { answer: await call(...request, { retrying, isWanted }) };
      } catch (error) {
        if (!isWanted() || !(error.isUndelivered || error.status === 429)) return { error };
        retrying();
        await pause(Math.max(DRAFT_RETRY_MS, error.retryAfter * 1000));
      }
    }
    return {};
  }
}

/** Gives a function like `call`, for questions of which only the latest matters. An earlier one is never answered. */
export function latestOnly() {
  let latest;
  return (...request) => {
    const asking = (latest = call(...request));
    return new Promise((resolve) => asking.catch(() => {}).then(() => asking === latest && resolve(asking)));
  };
}
