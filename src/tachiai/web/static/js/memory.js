// What this browser remembers. Storage can be full or forbidden, and nothing may depend on it.

export function recall(key, storage = "localStorage") {
  try {
    return JSON.parse(window[storage].getItem(`tachiai.${key}`));
  } catch {
    return null;
  }
}

export function remember(key, value, storage = "localStorage") {
  try {
    if (value === null) window[storage].removeItem(`tachiai.${key}`);
    else window[storage].setItem(`tachiai.${key}`, JSON.stringify(value));
  } catch {
    // The page works without it.
  }
}

export function forgetAll(storage) {
  try {
    for (const key of Object.keys(window[storage])) if (key.startsWith("tachiai.")) window[storage].removeItem(key);
  } catch {
    // Nothing can have been kept.
  }
}
