// Turns what the person does with the cards into moves. Whether they are legal is the referee's to say.

import { physical, readCard } from "referee-page/cards.js";
import type * as v1 from "rummy-referee/v1";
import { type Action, LAYING } from "../messages.js";
import { confirm } from "./dialog.js";
import { arrangeAs, type Draft, move, newMelds, type Piece, type Place, picture } from "./draft.js";
import type { Game } from "./game.js";
import { call } from "./line.js";
import { say } from "./words.js";

export const ruleOf = ({ ruleset }: Game, code: string) =>
  ruleset.rules?.find((each) => each.code === code)?.rule;

export const costOf = ({ ruleset }: Game, code: "LEAVE" | "TIMEOUT") =>
  ruleset.howToPlay?.find((each) => each.code === code)?.text;

export const phaseOf = ({ update }: Game) => update.view.state?.phase;
export const wildCards = ({ update }: Game) => update.view.look?.wildCards ?? [];

const hasDiscards = ({ update }: Game) =>
  Boolean(update.view.look?.piles?.some(({ pile }) => pile === "PILE_DISCARDS"));

/** The move that ends a round in which melds are kept in the hand until then. */
export function closingMove(game: Game): "knock" | "declare" | undefined {
  const endings = game.ruleset.endings?.map(({ ending }) => ending);
  if (endings?.includes("ENDING_DECLARED")) return "declare";
  return endings?.includes("ENDING_KNOCK") && phaseOf(game) !== "PHASE_REPLY" ? "knock" : undefined;
}

export const mayLay = (game: Game) =>
  game.isMyTurn && ["PHASE_PLAY", "PHASE_REPLY", "PHASE_SHOW"].includes(phaseOf(game) ?? "");

export const mayDiscard = (game: Game) =>
  game.isMyTurn && phaseOf(game) === "PHASE_PLAY" && hasDiscards(game);

/** Where melds may not be taken apart, only their jokers can be lifted. */
export const mayLift = (game: Game, { from, name }: Piece) =>
  !from || !ruleOf(game, "MELD_CHANGED") || wildCards(game).includes(physical(name));

export function put(game: Game, draft: Draft, moved: Piece[], place: Place, before?: Piece): void {
  if (place === "discard" && !(mayDiscard(game) && moved.length === 1)) {
    game.note({ text: say(mayDiscard(game) ? "needDiscard" : "notYet"), isFault: true });
    return;
  }
  move(draft, moved, place, wildCards(game), before);
  // Where melds may be taken apart, a joker is free to stand for something else.
  if (!ruleOf(game, "MELD_CHANGED")) {
    for (const [index, meld] of draft.melds.entries()) {
      const laid = meld.map(({ from }) => (from?.meld === index ? from.name : ""));
      const isAsLaid = `${laid}` === `${draft.table[index]}`;
      for (const each of meld) each.name = (isAsLaid && each.from?.name) || physical(each.name);
    }
  }
  [game.picked, game.remark] = [[], undefined];
  game.rearranged();
}

/** Asks for something that needs no cards. With a `warning`, the person must confirm it. */
export function ask(game: Game, action: Action, label = "", warning?: string): Promise<void> {
  const { version } = game.update;
  return game.attempt(async () => {
    if (warning !== undefined && !(await confirm(label, warning))) return;
    showFault(game, await game.act(action, version));
  });
}

/** `count` is how far down a spread pile the person reached. */
export function draw(game: Game, draft: Draft, pile: v1.PileJson, count: number): void {
  const isWholePile = pile === "PILE_DISCARDS" && ruleOf(game, "PILE_FROZEN");
  if (isWholePile)
    ask(game, { ask: "play", move: { takePile: { melds: pileMelds(game, draft) } } });
  else if (pile === "PILE_STOCK" || game.picked.length === 0) {
    ask(game, { ask: "play", move: { draw: { pile, ...(count > 1 && { count }) } } });
  } else {
    // They meant to discard, and must not be given the top card for it.
    game.picked = [];
    game.note({ text: say("notYet"), isFault: true });
  }
}

/** The melds that the person has set out or picked. The one that the top card joins comes first. */
function pileMelds({ picked, update }: Game, draft: Draft): v1.MeldJson[] {
  const rank = (name = "") => readCard(name)?.rank;
  const top = rank(update.view.state?.discards?.at(-1));
  const held = picked.filter((piece) => draft.hand.includes(piece)).map(({ name }) => name);
  const melds = [...newMelds(draft), ...(held.length > 0 ? [{ cards: held }] : [])];
  const joins = ({ cards = [] }: v1.MeldJson) => Number(cards.some((each) => rank(each) === top));
  return melds.sort((one, other) => joins(other) - joins(one));
}

export function endTurn(game: Game, draft: Draft): void {
  const card = draft.discard[0]?.name;
  const isKept = closingMove(game);
  if (phaseOf(game) === "PHASE_SHOW") close(game, draft, "declare");
  else if (mayDiscard(game) && !card && (isKept || draft.hand.length > 0)) {
    // Without a discard, the melds would be laid for good with the turn still open.
    if (!game.isDoubleTap) game.note({ text: say("needDiscard"), isFault: true });
  } else if (isKept) finish(game, { discard: { card } });
  else {
    const isLastWord = phaseOf(game) === "PHASE_REPLY" && draft.hand.length > 0;
    const move = { arrange: { melds: picture(draft), discard: card } };
    finish(game, move, isLastWord ? say("endTurn") : undefined, say("leftCounts"));
  }
}

export function close(game: Game, draft: Draft, how: "knock" | "declare"): void {
  const [card, melds] = [draft.discard[0]?.name, newMelds(draft)];
  const move = how === "knock" ? { knock: { card, melds } } : { declare: { card, groups: melds } };
  finish(game, move, say(phaseOf(game) === "PHASE_SHOW" ? "show" : how));
}

/** A legal move may have a price, such as a wrong declaration, so it is tried out first. */
function finish(game: Game, move: v1.MoveJson, toConfirm?: string, why = ""): void {
  const { version, seat } = game.update;
  game.attempt(async () => {
    const tried = await call("tryOut", { ...game.pass, moves: [{ player: seat, ...move }] });
    const [foul] = tried.fouls ?? [];
    if (foul)
      game.note({ text: foul.rule ?? "", cards: foul.cards ?? foul.details?.odd?.split(" ") });
    const needsYes = foul || (toConfirm && !tried.violations?.length);
    const warning = foul ? `${say("foul", { seat })}\n${foul.message}\n${foul.rule}` : why;
    if (needsYes && !(await confirm(toConfirm ?? say("endTurn"), warning))) return;
    showFault(game, await game.act({ ask: "play", move }, version));
  });
}

function showFault(game: Game, finding: v1.FindingJson | undefined): void {
  if (!finding) return;
  const { message: text = "", cards = [] } = finding;
  const melds = game.draft?.melds ?? [];
  const pictured = melds.filter((meld) => meld.length > 0);
  // A fault that the referee does not place is shown at the one meld that gained a card named.
  const suspects = pictured.filter((meld) =>
    meld.some(({ name, from }) => !from && cards.map(physical).includes(physical(name))),
  );
  const only = suspects.length === 1 ? suspects[0] : undefined;
  const meld = finding.meld === undefined ? only : pictured[finding.meld];
  game.note({ text, cards, isFault: true, meld: meld && melds.indexOf(meld) });
}

const PICTURED = [...LAYING, "endTurn"];

/** Sets the cards out as the referee would play them. The person still has to send the turn. */
export function suggest(game: Game, draft: Draft): void {
  const { version } = game.update;
  game.attempt(async () => {
    const { moves = [], reason = "" } = await call("suggest", game.pass);
    const [first] = moves;
    const isPictured = moves.every((move) => PICTURED.some((action) => action in move));
    const tried = first && isPictured && (await call("tryOut", { ...game.pass, moves }));
    if (game.update.version !== version && !game.isMyTurn) return;
    const closing = first?.knock ?? first?.declare;
    const discard = moves.map((move) => move.discard?.card ?? move.arrange?.discard).find(Boolean);
    if (closing)
      arrangeAs(draft, first?.knock?.melds ?? first?.declare?.groups ?? [], closing.card);
    else if (first?.takePile) {
      const table = game.update.view.state?.melds ?? [];
      arrangeAs(draft, [...table, ...(first.takePile.melds ?? [])], undefined);
    } else if (tried) {
      arrangeAs(draft, closingMove(game) ? newMelds(draft) : (tried.state?.melds ?? []), discard);
    }
    const text = say(tried || closing ? "suggestedCards" : "suggestedMove");
    game.picked = [];
    game.remark = first ? { text, move: tried ? undefined : first } : { text: reason };
    game.rearranged();
  });
}
