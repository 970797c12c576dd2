// Draws the cards: the piles, the melds and the hand. `gestures.ts` reads the `data-` attributes.

import { drawBack, drawCard } from "referee-page/card-art.js";
import { physical, sayCard } from "referee-page/cards.js";
import { html } from "referee-page/dom.js";
import type { LabelJson, PileLookJson } from "rummy-referee/v1";
import type { Draft, Piece } from "./draft.js";
import type { Game } from "./game.js";
import { closingMove, mayDiscard, mayLift, wildCards } from "./turn.js";
import { language, listed, say, signs } from "./words.js";

/** Cards have names only in English. Other languages get the signs, which a reader speaks. */
function card(game: Game, name: string, mark: Parameters<typeof drawCard>[1] = "") {
  const drawn = drawCard(name, mark, wildCards(game));
  const spoken = language.locale === "en" ? sayCard(name) : signs(name);
  drawn.ariaLabel = drawn.title = mark === "shifted" ? `${spoken}: ${say("notLaid")}` : spoken;
  return drawn;
}

function piece(game: Game, each: Piece, meld?: number) {
  const { cards = [], meld: atFault = meld } = game.remark ?? {};
  const isMoved = meld !== undefined && each.from?.meld !== meld;
  const mayBeMeant = atFault === meld && (!each.from || game.remark?.meld !== undefined);
  const isNamed = mayBeMeant && cards.map(physical).includes(physical(each.name));
  const isLaying = isMoved && !closingMove(game);
  const mark = isNamed ? "fault" : each.isNew && !isLaying ? "moved" : isLaying ? "shifted" : "";
  const drawn = card(game, each.name, mark);
  if (!mayLift(game, each)) return html("span", { class: "piece", "data-fixed": each.key }, drawn);
  const attributes = {
    class: each.isNew && !each.from ? "piece drawn" : "piece",
    "data-piece": each.key,
    "data-key": `piece ${each.key}`,
    "data-name": physical(each.name),
    "aria-pressed": String(game.picked.includes(each)),
  };
  return html("button", attributes, drawn);
}

function pile(game: Game, draft: Draft, { pile, spread, frozen }: PileLookJson) {
  const { stockSize = 0, discards = [], hiddenDiscards = 0 } = game.update.view.state ?? {};
  const { draw, takePile } = game.remark?.move ?? {};
  const hinted = draw?.pile === pile || (takePile && pile === "PILE_DISCARDS");
  const name = say(pile === "PILE_STOCK" ? "stock" : "discards");
  const drawable = (drawn: HTMLElement, count = 1) =>
    html(
      "button",
      {
        class: hinted && count === (draw?.count ?? 1) ? "piece hinted" : "piece",
        "aria-label": `${name} ${drawn.ariaLabel ?? ""}`.trim(),
        "data-pile": pile,
        "data-count": count,
        "data-key": `${pile} ${count}`,
      },
      drawn,
    );
  const gap = html("span", { class: "card gap" });
  const figure = (place: string | undefined, cards: Element[], size: number) =>
    html(
      "figure",
      { class: mayDiscard(game) && place ? "meld pile open" : "meld pile", "data-place": place },
      html("div", { class: "fan" }, cards),
      html("figcaption", {}, `${name} · ${size}`, frozen && ` · ${say("frozen")}`),
    );
  if (pile === "PILE_STOCK") {
    return figure(undefined, [drawable(stockSize ? drawBack() : gap)], stockSize);
  }
  const inSight = spread ? discards : discards.slice(-1);
  const cards = inSight.map((each, at) => drawable(card(game, each), inSight.length - at));
  const thrown = draft.discard.map((each) => piece(game, each, -1));
  const shown = [...(cards.length > 0 ? cards : [drawable(gap)]), ...thrown];
  return figure("discard", shown, discards.length + hiddenDiscards);
}

function meld(game: Game, pieces: Piece[], index: number) {
  const { players, view } = game.update;
  const { text, side, complete } = view.look?.melds?.[index] ?? {};
  const team = players.filter(
    (_, seat) => side !== undefined && game.ruleset.sides?.[seat] === side,
  );
  // The referee's sentences call a meld by this number.
  const name = text ? `${index} · ${text}` : say(closingMove(game) ? "inHand" : "notLaid");
  const fault = game.remark?.meld === index && game.remark.text;
  const kinds = ["meld", !text && "draft", complete && "complete", fault && "at-fault"];
  return html(
    "figure",
    { class: kinds.filter(Boolean).join(" "), "data-place": index },
    html(
      "div",
      { class: "fan" },
      pieces.map((each) => piece(game, each, index)),
    ),
    html(
      "figcaption",
      {},
      html("button", { "data-key": `meld ${index}`, class: "caption" }, name),
      team.length > 0 && html("span", {}, listed(team)),
    ),
    fault && html("p", { class: "fault-text", role: "alert" }, fault),
  );
}

export function drawFelt(game: Game, draft: Draft) {
  const { seat, players, view } = game.update;
  const { look, labels = [], result } = view;
  const label = ({ text, cards = [] }: LabelJson) =>
    html(
      "figure",
      { class: "meld about" },
      html(
        "div",
        { class: "fan" },
        cards.map((each) => card(game, each)),
      ),
      html("figcaption", {}, text),
    );
  const shown = (look?.groups ?? []).filter(({ player = 0 }) => player !== seat && !result);
  const slot = { class: "slot", "data-place": "new", "data-key": "new" };
  return [
    html(
      "div",
      { class: "piles" },
      (look?.piles ?? []).map((each) => pile(game, draft, each)),
      labels.filter(({ player }) => player === undefined).map(label),
    ),
    html(
      "div",
      { class: "melds" },
      draft.melds.map((pieces, index) => meld(game, pieces, index)),
      !result && html("button", slot, "+ ", say(closingMove(game) ? "newGroup" : "newMeld")),
      shown.map(({ player = 0, cards, text }) =>
        label({ cards, text: `${players[player]} · ${text}` }),
      ),
    ),
  ];
}

export function drawHand(game: Game, { hand }: Draft) {
  const slot = { class: "slot to-hand", "data-key": "hand", "aria-label": say("toHand") };
  return [
    hand.map((each) => piece(game, each)),
    html("button", { ...slot, title: say("toHand") }, "↓"),
  ];
}
