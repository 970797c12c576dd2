// A text area with line numbers, whose text outlives a reload.

import { html } from "./dom.js";
import { keep, recall } from "./storage.js";

export class Editor {
  /** @param {string} name What it is kept under. @param {string} hint @param {() => void} onchange */
  constructor(name, hint, onchange) {
    const plain = { spellcheck: "false", autocapitalize: "off", autocorrect: "off", wrap: "off" };
    this.text = html("textarea", {
      id: name,
      rows: 12,
      placeholder: hint,
      required: true,
      ...plain,
    });
    this.text.value = recall(name);
    this.numbers = html("pre", { class: "line-numbers", "aria-hidden": "true" });
    this.unkept = html(
      "p",
      { class: "muted", hidden: true },
      "This browser will not keep this text over a reload.",
    );
    this.element = html(
      "div",
      {},
      html("div", { class: "editor" }, this.numbers, this.text),
      this.unkept,
    );
    this.text.addEventListener("input", () => {
      this.unkept.hidden = keep(name, this.text.value);
      this.#number();
      onchange();
    });
    this.text.addEventListener("scroll", () => {
      this.numbers.scrollTop = this.text.scrollTop;
    });
    this.#number();
  }

  /** @param {string} text */
  set(text) {
    this.text.value = text;
    this.text.dispatchEvent(new Event("input"));
  }

  /** Selects a line, counted from 1. @param {number} line */
  select(line) {
    const lines = this.text.value.split("\n");
    const start = lines.slice(0, line - 1).reduce((sum, each) => sum + each.length + 1, 0);
    this.text.focus();
    this.text.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
    const height = Number.parseFloat(getComputedStyle(this.text).lineHeight);
    this.text.scrollTo(0, (line - 1) * height - this.text.clientHeight / 2);
    this.text.scrollIntoView({ block: "nearest" });
  }

  #number() {
    const { length } = this.text.value.split("\n");
    this.numbers.textContent = `${Array.from({ length }, (_, index) => index + 1).join("\n")}\n\n\n`;
  }
}
