// Sheets that lie over the page.

import { button, html } from "referee-page/dom.js";
import type { RulesetJson } from "rummy-referee/v1";
import { say } from "./words.js";

type Content = Parameters<typeof html>[2];

/** Resolves once it is closed, with the value that `close` was given. */
export function sheet(title: string, content: Content, yes?: string): Promise<boolean> {
  const opened = Date.now();
  // The second of a double tap must not answer a question that nobody has read.
  const answer = (value: string) => () => Date.now() - opened > 400 && dialog.close(value);
  const dialog: HTMLDialogElement = html(
    "dialog",
    { "aria-label": title },
    html("h2", {}, title),
    html("div", { class: "sheet", tabindex: yes ? undefined : 0 }, content),
    html(
      "div",
      { class: "buttons" },
      button(say(yes ? "cancel" : "close"), answer(""), { autofocus: Boolean(yes) }),
      yes && button(yes, answer("yes"), { class: "primary" }),
    ),
  );
  document.body.appendChild(dialog).showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    };
  });
}

export function confirm(label: string, warning: string): Promise<boolean> {
  const lines = [...warning.split("\n"), say("cannotUndo")].map((text) => html("p", {}, text));
  return sheet(label, lines, label);
}

export const guide = ({ howToPlay = [] }: RulesetJson) =>
  howToPlay.flatMap(({ title, text }) => [html("h3", {}, title), html("p", {}, text)]);
