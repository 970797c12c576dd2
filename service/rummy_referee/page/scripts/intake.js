// A place to paste, drop or choose a file.

import { button, field, html } from "./dom.js";

/**
 * @param {{label: string, hint: string, action: string}} words
 * @param {(given: File | string) => unknown} take
 */
export function intake({ label, hint, action }, take) {
  const text = html("textarea", {
    rows: 7,
    placeholder: hint,
    spellcheck: "false",
    required: true,
  });
  const chooser = html("input", { type: "file", hidden: true });
  chooser.addEventListener("change", () => {
    const file = chooser.files?.[0];
    // Emptied, so that choosing the same file again after an edit still counts.
    chooser.value = "";
    if (file) take(file);
  });
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    take(text.value);
  };
  return html(
    "form",
    { class: "panel intake", onsubmit },
    field(label, text),
    html(
      "div",
      { class: "actions" },
      html("button", { class: "primary" }, action),
      button("Choose a file…", () => chooser.click()),
      html("span", { class: "muted drop-hint" }, "or drop one anywhere"),
      chooser,
    ),
  );
}

/** A file's text, also as Windows saves it. @param {File | string} given */
export async function textOf(given) {
  if (typeof given === "string") return given;
  const bytes = new Uint8Array(await given.arrayBuffer());
  const mark = bytes.subarray(0, 2).join();
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[mark] ?? "utf-8";
  return new TextDecoder(encoding).decode(bytes);
}

/** The documents of a JSON or JSON Lines text; none if it is neither. @param {string} text @returns {any[]} */
export function jsonDocuments(text) {
  const whole = text.trim();
  for (const pieces of [[whole], whole.split(/\s*\n\s*/)]) {
    try {
      return pieces.map((piece) => JSON.parse(piece));
    } catch {
      // Not this form.
    }
  }
  return [];
}
