// What the browser keeps between visits. Storage can be switched off, and the page works without it.

export function remembered(key, fallback = null) {
  try {
    return JSON.parse(localStorage.getItem(`frogmill.${key}`)) ?? fallback;
  } catch {
    return fallback;
  }
}

export function remember(key, value) {
  try {
    localStorage.setItem(`frogmill.${key}`, JSON.stringify(value));
  } catch {
    // Nothing is lost but the convenience.
  }
}
