// Where the cards go when a person moves them, and when the table changes under them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { arrangeAs, type Draft, follow, move, type Place, pieces } from "../page/draft.js";

const rows = (text: string) => (text ? text.split(" | ").map((row) => row.split(" ")) : []);
const meldsOf = (text: string) => rows(text).map((cards) => ({ cards }));

function shown(hand: string, table: string, old?: Draft, hasEndedTurn = false): Draft {
  const state = { players: [{ hand: hand.split(" ") }], melds: meldsOf(table) };
  return follow(old, { state }, hasEndedTurn);
}

function put(draft: Draft, names: string, place: Place): void {
  const moved = names
    .split(" ")
    .flatMap((name) => pieces(draft).find((each) => each.name === name) ?? []);
  move(draft, moved, place, ["JK"]);
}

const said = ({ hand, melds }: Draft) =>
  [hand, ...melds]
    .map((row) => row.map(({ name, isNew }) => name + (isNew ? "!" : "")).join(" "))
    .join(" | ");

export function draftTests(): void {
  test("a card takes the place of the joker that stands for it, which loses its pin", () => {
    const draft = shown("4S 9C 9D", "3S JK=4S 5S");
    put(draft, "4S", 0);
    assert.equal(said(draft), "9C 9D JK | 3S 4S 5S");
    put(draft, "9C JK 9D", "new");
    assert.equal(said(draft), " | 3S 4S 5S | 9C JK 9D");
  });

  test("a run of tiles can be split, and sorts itself", () => {
    const draft = shown("R5 R13", "R3 R4 R5 R6 R7 | B12 B11 B10");
    put(draft, "R7 R6", "new");
    put(draft, "R5", 2);
    assert.equal(said(draft), "R13 | R3 R4 R5 | B12 B11 B10 | R5 R6 R7");
  });

  test("an ace goes to the end of the run that it fits", () => {
    const draft = shown("AH AS", "JH QH KH | 2S 3S 4S");
    put(draft, "AH", 0);
    put(draft, "AS", 1);
    assert.equal(said(draft), " | JH QH KH AH | AS 2S 3S 4S");
  });

  test("a group outlasts other players' turns, and what is new is marked", () => {
    let draft = shown("7S 8S 2H 6D", "3D 4D 5D");
    put(draft, "7S 8S", "new");
    put(draft, "6D", 0);
    draft = shown("7S 8S 2H 6D 2H", "2D 3D 4D 5D", draft);
    assert.equal(said(draft), "2H 2H! 6D | 2D! 3D 4D 5D | 7S 8S");
    draft = shown("7S 8S 2H 6D", "2D 3D 4D 5D", draft, true);
    assert.equal(said(draft), "2H 6D | 2D 3D 4D 5D | 7S 8S");
  });

  test("a suggestion moves the twin in the hand, and not the one on the table", () => {
    const draft = shown("5S 5H 5D KC", "3S 4S 5S");
    arrangeAs(draft, meldsOf("3S 4S 5S | 5S 5H 5D"), "KC");
    const homes = draft.melds.map((meld) => meld.map(({ from }) => from?.meld));
    assert.deepEqual(homes, [
      [0, 0, 0],
      [undefined, undefined, undefined],
    ]);
    assert.deepEqual([draft.hand, draft.discard.map(({ name }) => name)], [[], ["KC"]]);
  });
}
