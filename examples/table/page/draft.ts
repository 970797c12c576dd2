// Where the person has put the cards. Nothing here is judged: a draft may hold anything.

import { physical, placeInHand, RANKS, readCard, takeOut } from "referee-page/cards.js";
import type { MeldJson, ViewJson } from "rummy-referee/v1";

export interface Piece {
  key: number;
  name: string;
  /** For a card that is on the referee's table: its meld, and how it is written there. */
  from?: { meld: number; name: string };
  /** Just drawn, or just laid by somebody. */
  isNew?: boolean;
}

/** A number is a meld. The referee's come first, and keep their places even when emptied. */
export type Place = "hand" | "discard" | "new" | number;

export interface Draft {
  round: number;
  /** The referee's melds, as they were when the draft was last brought up to date. */
  table: string[][];
  /** The same when the person's last turn ended. What has been laid since is marked. */
  seen: string[][];
  hand: Piece[];
  melds: Piece[][];
  discard: Piece[];
  nextKey: number;
}

const names = (pieces: Piece[]) => pieces.map(({ name }) => name);
const rows = ({ hand, melds, discard }: Draft) => [hand, ...melds, discard];
export const pieces = (draft: Draft) => rows(draft).flat();

export const newMelds = (draft: Draft): MeldJson[] => picture(draft).slice(draft.table.length);

export const picture = (draft: Draft): MeldJson[] =>
  draft.melds.filter((meld) => meld.length > 0).map((meld) => ({ cards: names(meld) }));

export const isChanged = ({ melds, table, discard }: Draft) =>
  discard.length > 0 || JSON.stringify(melds.map(names)) !== JSON.stringify(table);

/** Takes in a new state, and keeps as much of the person's arrangement as still makes sense. */
export function follow(
  old: Draft | undefined,
  { roundIndex: round = 0, state = {}, player: seat = 0 }: ViewJson,
  hasEndedTurn: boolean,
): Draft {
  const isDeal = old?.round !== round;
  const empty = { round, table: [], seen: [], hand: [], melds: [], discard: [], nextKey: 0 };
  const draft: Draft = old && !isDeal ? old : empty;
  const gained = [...(state.players?.[seat]?.hand ?? [])];
  const own = pieces(draft).filter(({ from }) => !from);
  const lost = own.filter(({ name }) => !takeOut(gained, name));
  if (lost.length + gained.length > 0) for (const piece of own) piece.isNew = false;
  lift(draft, lost);
  draft.hand.push(...gained.map((name) => ({ key: draft.nextKey++, name, isNew: !isDeal })));
  if (isDeal) sortHand(draft, "suit");

  const table = (state.melds ?? []).map(({ cards = [] }) => cards);
  if (JSON.stringify(table) !== JSON.stringify(draft.table)) {
    const groups = draft.melds.slice(draft.table.length).filter((row) => !row.some((p) => p.from));
    lay(draft, table, groups);
  }
  if (isDeal || hasEndedTurn) draft.seen = table;
  markNewlyLaid(draft);
  return dropEmptyMelds(draft);
}

function markNewlyLaid(draft: Draft): void {
  const seen = draft.seen.map((cards) => [...cards]);
  const laid = pieces(draft).filter(({ from }) => from);
  // Of twins, the old one is that which has not moved.
  const moved = laid.filter(({ from, name }) => !takeOut(seen[from?.meld ?? 0] ?? [], name));
  const elsewhere = seen.flat();
  for (const piece of laid) piece.isNew = moved.includes(piece) && !takeOut(elsewhere, piece.name);
}

/** Sets out the referee's table afresh. The person's cards go back to the hand, but for `groups`. */
function lay(draft: Draft, table: string[][], groups: Piece[][]): void {
  const grouped = groups.flat();
  draft.hand = pieces(draft).filter((piece) => !piece.from && !grouped.includes(piece));
  for (const piece of draft.hand) piece.name = physical(piece.name);
  const laid = table.map((cards, meld) =>
    cards.map((name) => ({ key: draft.nextKey++, name, from: { meld, name } })),
  );
  Object.assign(draft, { table, melds: [...laid, ...groups], discard: [] });
}

export function putBack(draft: Draft): void {
  lay(draft, draft.table, []);
  markNewlyLaid(draft);
}

function lift(draft: Draft, lifted: Piece[]): void {
  for (const row of rows(draft)) {
    row.splice(0, row.length, ...row.filter((piece) => !lifted.includes(piece)));
  }
}

function dropEmptyMelds(draft: Draft): Draft {
  draft.melds = draft.melds.filter((meld, index) => meld.length > 0 || index < draft.table.length);
  return draft;
}

/** Puts pieces in front of the piece `before`, or else last. */
export function move(draft: Draft, moved: Piece[], place: Place, wild: string[], before?: Piece) {
  if (place === "new") draft.melds.push([]);
  const index = place === "new" ? draft.melds.length - 1 : place;
  const row = typeof index === "number" ? (draft.melds[index] ?? []) : draft[index];
  const next = row.slice(before ? row.indexOf(before) : row.length).find((p) => !moved.includes(p));
  lift(draft, moved);
  if (place === "discard") draft.hand.push(...row.splice(0));
  row.splice(next ? row.indexOf(next) : row.length, 0, ...moved);
  // A joker goes on standing for the same card only in the meld where it was laid.
  for (const piece of moved) {
    piece.name = piece.from?.meld === index ? piece.from.name : physical(piece.name);
  }
  if (typeof index === "number") {
    const faces = names(moved);
    const freed = row.filter(({ name }) => faces.includes(name.split("=")[1] ?? ""));
    if (freed.length > 0) move(draft, freed, "hand", wild);
    sortMeld(row, wild);
  }
  dropEmptyMelds(draft);
}

function rankOf({ name }: Piece): number {
  const rank = readCard(name)?.rank ?? "";
  return Number(rank) || RANKS.indexOf(rank) + 1;
}

/** An unpinned joker stands where the person put it, so its meld is left in their order. */
function sortMeld(meld: Piece[], wild: string[]): void {
  const ranks = meld.map(rankOf);
  if (ranks.includes(0) || meld.some(({ name }) => wild.includes(name))) return;
  const isAceHigh = Math.max(...ranks) > 11 && !ranks.includes(2);
  const place = (piece: Piece) => (isAceHigh && rankOf(piece) === 1 ? 14 : rankOf(piece));
  if (ranks.filter((rank) => rank === 1).length < 2) meld.sort((a, b) => place(a) - place(b));
}

export function sortHand(draft: Draft, by: "suit" | "rank"): void {
  draft.hand.sort((one, other) => placeInHand(one.name) - placeInHand(other.name));
  if (by === "rank") draft.hand.sort((one, other) => (rankOf(one) || 99) - (rankOf(other) || 99));
}

/** Moves the pieces so that they show these melds and this discard. */
export function arrangeAs(draft: Draft, melds: MeldJson[], discard: string | undefined): void {
  putBack(draft);
  const spare = [...draft.melds.flat(), ...draft.hand];
  const take = (name: string, fits = (_: Piece) => true) => {
    const at = spare.findIndex((piece) => physical(piece.name) === physical(name) && fits(piece));
    return at < 0 ? undefined : spare.splice(at, 1)[0];
  };
  // First those that stay where they are, so that no twin takes their place.
  const stay = melds.map(({ cards = [] }, meld) =>
    cards.map((name) => take(name, ({ from }) => from?.meld === meld)),
  );
  draft.melds = melds.map(({ cards = [] }, meld) =>
    cards.flatMap((name, at) => {
      const piece = stay[meld]?.[at] ?? take(name);
      return piece ? Object.assign(piece, { name }) : [];
    }),
  );
  while (draft.melds.length < draft.table.length) draft.melds.push([]);
  draft.discard = [discard ? take(discard) : undefined].flatMap((piece) => piece ?? []);
  draft.hand = spare.sort((one, other) => Number(Boolean(one.from)) - Number(Boolean(other.from)));
  for (const piece of [...draft.hand, ...draft.discard]) piece.name = physical(piece.name);
}
