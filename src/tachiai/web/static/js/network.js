// Calls to the server. Each is safe to repeat, so one that gets no answer is tried again.

const RETRY_DELAYS_MS = [300, 1000, 2000, 4000];
const TIMEOUT_MS = 20000;

const ROOT = new URL("../..", import.meta.url).pathname.slice(0, -1);

/** Where the browser finds a path of the site, which may be under a prefix. */
export const address = (path) => ROOT + path;

export const session = { token: null };

export class Refusal extends Error {
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

// Unlike the rest of the crypto API, getRandomValues also works on a plain-HTTP address.
export function randomText() {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

async function attempt(url, method, body) {
  const isFile = body instanceof Blob;
  const headers = { "Content-Type": "application/json", "Accept-Language": document.documentElement.lang };
  if (session.token) headers.Authorization = `Bearer ${session.token}`;
  const signal = AbortSignal.timeout?.(TIMEOUT_MS);
  const response = await fetch(address(url), { method, headers, signal, body: isFile || !body ? body : JSON.stringify(body) });
  const isJson = response.headers.get("Content-Type")?.includes("json");
  const content = await (isJson ? response.json() : response.text());
  if (response.ok) return content;
  throw isJson ? new Refusal(content.error.message, response.status) : new Error(response.statusText);
}

/** Resolves to JSON data or HTML text, and rejects with a Refusal that the player can read. */
export async function call(url, method = "GET", body = undefined) {
  for (const delay of [...RETRY_DELAYS_MS, null]) {
    try {
      return await attempt(url, method, body);
    } catch (error) {
      if (error instanceof Refusal && (error.status !== 503 || delay === null)) throw error;
      if (delay === null) throw new Refusal(document.body.dataset.unreachable, 0);
      await pause(delay);
    }
  }
}
