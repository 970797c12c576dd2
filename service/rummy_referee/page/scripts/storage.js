// What outlives a reload. A browser may refuse to keep anything, and the page works all the same.

/** Two referees behind one proxy share an origin. @param {string} name */
function keyOf(name) {
  return `rummy-referee:${location.pathname}:${name}`;
}

/** @param {string} name */
export function recall(name) {
  try {
    return localStorage.getItem(keyOf(name)) ?? "";
  } catch {
    return "";
  }
}

/** Returns whether it was kept. @param {string} name @param {string} text */
export function keep(name, text) {
  try {
    // What no longer fits must not leave an older text to come back in its place.
    localStorage.removeItem(keyOf(name));
    if (text) localStorage.setItem(keyOf(name), text);
    return true;
  } catch {
    return false;
  }
}

/** Calls back when another of the browser's tabs changes it. @param {string} name @param {() => void} onchange */
export function watch(name, onchange) {
  addEventListener("storage", ({ key, newValue }) => key === keyOf(name) && newValue && onchange());
}
