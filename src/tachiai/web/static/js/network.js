// Calls to the server. Each is safe to repeat, so one that gets no answer is tried again.

const RETRY_DELAYS_MS = [300, 1000, 2000, 4000];
// A little longer than the server gives to checking a file.
const TIMEOUT_SECONDS = 40;

const [, ROOT, hash] = new URL(import.meta.url).pathname.match(/^(.*)\/static\/(?:(\w+)\/)?js\/network\.js$/);

/** Of the static files that this page has loaded. */
export const staticHash = hash;

/** Where the browser finds a path of the site, which may be under a prefix. */
export const address = (path) => ROOT + path;

/** This page's own path, as `call` takes it. */
export const here = location.pathname.slice(ROOT.length);

/** It is over once the seats have been removed from this browser. */
export const session = { token: null, isOver: false };

export class Refusal extends Error {
  constructor(message, status, retryAfter = 0, problems = []) {
    super(message);
    this.problems = problems;
    this.retryAfter = retryAfter;
    this.status = status;
    this.isUndelivered = status === 0 || status === 503;
  }
}

// Unlike the rest of the crypto API, getRandomValues also works on a plain-HTTP address.
export function randomText() {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

async function attempt(url, method, body, seconds) {
  const isFile = body instanceof Blob;
  const headers = { "Content-Type": "application/json", "Accept-Language": document.documentElement.lang };
  // What is wrong in a file is told by its keys.
  if (!isFile) headers.Prefer = "wording=plain";
  if (session.token) headers.Authorization = `Bearer ${session.token}`;
  const signal = AbortSignal.timeout?.(seconds * 1000);
  const response = await fetch(address(url), { method, headers, signal, body: isFile || !body ? body : JSON.stringify(body) });
  const isJson = response.headers.get("Content-Type")?.includes("json");
  const content = await (isJson ? response.json() : response.text());
  if (response.ok) return content;
  // A proxy or a tunnel has limits of its own, and refuses in its own way.
  const { tooLarge, tooMany } = document.body.dataset;
  const message = content?.error?.message ?? { 413: tooLarge, 429: tooMany }[response.status];
  if (!message) throw new Error(response.statusText);
  throw new Refusal(message, response.status, Number(response.headers.get("Retry-After")) || 0, isFile ? [] : content?.error?.problems);
}

const never = new Promise(() => {});

/** Resolves to JSON data or HTML text, and rejects with a Refusal that the player can read. A page whose session is over hears no more. */
export async function call(url, method = "GET", body = undefined, { seconds = TIMEOUT_SECONDS, retrying, isWanted = () => true } = {}) {
  for (const delay of [...RETRY_DELAYS_MS, null]) {
    if (session.isOver) return never;
    try {
      const answer = await attempt(url, method, body, seconds);
      return session.isOver ? never : answer;
    } catch (error) {
      if (session.isOver) return never;
      if (error instanceof Refusal && (error.status !== 503 || delay === null)) throw error;
      if (delay === null) throw new Refusal(document.body.dataset.unreachable, 0);
      retrying?.();
      await pause(delay);
      if (!isWanted()) throw new Refusal(document.body.dataset.unreachable, 0);
    }
  }
}
