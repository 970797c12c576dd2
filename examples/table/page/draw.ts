// Draws an update. The words come from the referee, so nothing here depends on the game.

import type { LabelJson } from "rummy-referee/v1";
import { PERSON, type Request, type Update } from "../messages.js";
import { command, type Evidence, files } from "./evidence.js";

type Act = (request: Request | { ask: "nextRound" }) => void;
type Child = Node | string;

const SUITS: Record<string, string> = { C: "♣", D: "♦", H: "♥", S: "♠" };
const RANKS = "A23456789TJQK";

export const byId = <T extends HTMLElement>(id: string) => document.getElementById(id) as T;
const fill = (id: string, children: Child[]) => byId(id).replaceChildren(...children);

function make(tag: string, ...children: Child[]): HTMLElement {
  const element = document.createElement(tag);
  element.append(...children);
  return element;
}

function button(text: string, onclick: () => void): HTMLElement {
  return Object.assign(make("button", text), { onclick });
}

function card(name: string, tag = "span"): HTMLElement {
  const face = name.replace(/([2-9AJQKT])([CDHS])$/, (_, rank, suit) => rank + SUITS[suit]);
  const element = make(tag, face.replace("T", "10").replace("JK", "Joker"));
  element.className = /[DH]$/.test(name) ? "card red" : "card";
  return element;
}

const cards = (names: string[] = []) => names.map((name) => card(name));
const label = (each: LabelJson) => make("span", each.text ?? "", ...cards(each.cards), ". ");

export function drawTable(update: Update, story: string[], act: Act): void {
  const { players, view, standings, waitingFor } = update;
  const { state = {}, labels = [], result } = view;
  const about = (seat?: number) => labels.filter((each) => each.player === seat).map(label);
  byId("match").dataset.version = String(update.version);
  fill("status", [statusOf(update)]);
  fill(
    "players",
    players.map((name, seat) => {
      const { hand = [], hiddenCards = 0 } = state.players?.[seat] ?? {};
      const shown = seat === PERSON ? [] : cards(result?.hands?.[seat]?.cards);
      const isOut = standings.out?.includes(seat) ? ["Out of the match "] : [];
      return make(
        "tr",
        make("th", name, seat === PERSON ? " (you)" : "", waitingFor.includes(seat) ? " ◀" : ""),
        make("td", `${standings.totals?.[seat] ?? 0}`),
        make("td", `${hand.length + hiddenCards}`),
        make("td", ...isOut, ...about(seat), ...shown),
      );
    }),
  );
  const { discards = [], melds = [], stockSize } = state;
  fill("table", [
    make("p", ...about()),
    ...(discards.length > 0 ? [make("p", "Discards, top last: ", ...cards(discards))] : []),
    ...(stockSize ? [make("p", `Stock: ${stockSize} cards`)] : []),
    ...melds.map((meld, index) =>
      make("div", `Meld ${index} (${players[meld.owner ?? 0]}): `, ...cards(meld.cards)),
    ),
  ]);
  fill("result", [
    make("p", result?.summary ?? ""),
    ...(result?.workings ?? []).map(({ player = 0, points = 0, text, cards: counted }) =>
      make("div", `${players[player]}, ${points}: ${text} `, ...cards(counted)),
    ),
  ]);
  const lines = story.map((line) => make("li", line));
  fill("story", lines);
  drawControls(update, act);
}

function statusOf({ players, standings, waitingFor, view }: Update): string {
  const names = (seats: number[] = []) => seats.map((seat) => players[seat]).join(" and ");
  if (standings.over) return `The match is over. Won by ${names(standings.winners) || "nobody"}.`;
  if (waitingFor.length === 0) return "Ready to deal.";
  const turn = waitingFor.includes(PERSON) ? "Your turn." : `Waiting for ${names(waitingFor)}.`;
  return `Round ${(view.roundIndex ?? 0) + 1}. ${turn}`;
}

function drawControls({ view, standings, waitingFor, choices }: Update, act: Act) {
  const { moves = [], texts = [], truncated } = choices ?? {};
  const picked: string[] = [];
  const offer = () => {
    const fitting = moves.flatMap((move, index) =>
      picked.every((name) => JSON.stringify(move).includes(`"${name}`))
        ? [button(texts[index] ?? "", () => act({ ask: "play", move }))]
        : [],
    );
    fill("moves", choices && fitting.length === 0 ? ["No move uses those cards."] : fitting);
  };
  const order = (name: string) => (name[1] ?? "") + (10 + RANKS.indexOf(name[0] ?? ""));
  const hand = view.state?.players?.[PERSON]?.hand ?? [];
  fill(
    "hand",
    hand
      .toSorted((one, other) => order(one).localeCompare(order(other)))
      .map((name) => {
        const element = card(name, "button");
        element.onclick = () => {
          element.ariaPressed = String(element.ariaPressed !== "true");
          if (element.ariaPressed === "true") picked.push(name);
          else picked.splice(picked.indexOf(name), 1);
          offer();
        };
        return element;
      }),
  );
  offer();
  const notes = (view.pending ?? []).map((each) => `${each.message}. `);
  if (moves.length > 12) notes.push("Pick cards to see only the moves that use them. ");
  if (truncated) notes.push("There are more moves than are listed.");
  fill("notes", notes);
  const isIn = !standings.out?.includes(PERSON);
  const others = [
    ["Deal", "nextRound", waitingFor.length === 0],
    ["Rejoin", "rejoin", standings.mayRejoin?.includes(PERSON)],
    ["Take back", "takeBack", view.pending?.length],
    ["Leave the match", "leave", isIn],
  ] as const;
  const offered = standings.over ? [] : others.filter(([, , isOffered]) => isOffered);
  const buttons = offered.map(([text, ask]) => button(text, () => act({ ask })));
  fill("others", buttons);
}

export function storyOf({ view, timedOut, players }: Update, before?: Update): string[] {
  const isNewRound = view.roundIndex !== before?.view.roundIndex;
  return [
    ...(isNewRound ? [`Round ${(view.roundIndex ?? 0) + 1} is dealt`] : []),
    ...(timedOut ? [`${players[PERSON]} is out of time`] : []),
    ...(view.takenBack ? [`Moves taken back: ${view.takenBack}`] : []),
    ...(view.texts ?? []),
    ...(view.fouls ?? []).map((foul) => foul.message ?? ""),
  ];
}

export function drawEvidence(held: Evidence): void {
  const save = (download: string, text: string) => {
    const href = URL.createObjectURL(new Blob([text]));
    Object.assign(make("a"), { href, download }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  };
  const buttons = Object.entries(files(held)).map(([name, text]) =>
    button(`Save ${name}`, () => save(name, text)),
  );
  fill("checked", [`Receipts checked in this browser: ${held.receipts.length}`]);
  fill("files", buttons);
  fill("command", held.verdict ? [command(held)] : []);
}
