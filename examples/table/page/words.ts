// The page's own words. Whatever is about a game comes from the referee, already translated.

import { COLOURS, rankSign, readCard, suitSign } from "referee-page/cards.js";
import { field, html } from "referee-page/dom.js";
import { de } from "./words/de.js";
import { en } from "./words/en.js";
import { hi } from "./words/hi.js";
import { ms } from "./words/ms.js";
import { tr } from "./words/tr.js";
import { zh } from "./words/zh.js";

export type Word = keyof typeof en;
const LANGUAGES: Record<string, typeof en> = { en, ms, zh, hi, de, tr };
const wanted = () => [localStorage.getItem("locale") ?? "", ...navigator.languages];

export const language = {
  /** Read each time, so that two tabs of one seat never disagree. */
  get locale(): string {
    const tags = wanted().map((tag) => tag.split("-")[0] ?? "");
    return tags.find((tag) => Object.hasOwn(LANGUAGES, tag)) ?? "en";
  },
};
document.documentElement.lang = language.locale;

export function say(word: Word, values: Record<string, string | number> = {}): string {
  const template = (LANGUAGES[language.locale] ?? en)[word];
  return template.replace(/{(\w+)}/g, (_, name) => String(values[name]));
}

/** A card as it is printed, which is the same in every language. */
export function signs(name: string): string {
  const { joker, rank = "", suit = "" } = readCard(name) ?? {};
  return `${joker ? "🃏" : ""}${COLOURS[suit]?.sign ?? ""}${rankSign(rank)}${suitSign(suit)}`;
}

export const listed = (names: string[]) => new Intl.ListFormat(language.locale).format(names);

export function languageChoice(changed: () => void): HTMLElement {
  const select = html("select", { name: "locale" });
  for (const [tag, words] of Object.entries(LANGUAGES)) {
    select.add(new Option(words.ownName, tag, false, tag === language.locale));
  }
  select.onchange = () => {
    localStorage.setItem("locale", select.value);
    document.documentElement.lang = select.value;
    changed();
  };
  return field(say("language"), select);
}
