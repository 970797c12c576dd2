// What the person can do now: a sentence that says so, and the buttons.

import { button } from "referee-page/dom.js";
import { peopleIn } from "../messages.js";
import { type Draft, isChanged, putBack, sortHand } from "./draft.js";
import type { Game } from "./game.js";
import { saveMatch } from "./menu.js";
import * as turn from "./turn.js";
import { listed, say, type Word } from "./words.js";

const OFFERED = ["pass", "showIndicator", "drop", "dead"] as const;
const WARNINGS = { drop: "DROP_NOT_ALLOWED", dead: "FALSE_DEAD" };
let nextOrder: "rank" | "suit" = "rank";

export function prompt(game: Game): string {
  const { players, setup, waitingFor, standings, ready, seat, view, offers } = game.update;
  const waiting = (seats: number[]) =>
    say("waitingFor", { names: listed(seats.map((each) => players[each] ?? "")) });
  if (players.length < setup.seats) return say("waitingForFriend");
  if (standings.over) return say("matchOver");
  if (!isIn(game)) return say(standings.mayRejoin?.includes(seat) ? "mayRejoin" : "youAreOut");
  if (waitingFor.length === 0) {
    if (view.state && !ready.includes(seat)) return say("roundOver");
    const slow = peopleIn(setup, standings).filter((each) => !ready.includes(each));
    return slow.length > 0 && !slow.includes(seat) ? waiting(slow) : say("dealing");
  }
  if (!game.isMyTurn) return waiting(waitingFor);
  if (view.pending?.length) return view.pending.map(({ message }) => message).join(" · ");
  if (!turn.mayLay(game)) return say(offers.some(({ pass }) => pass) ? "drawOrPass" : "draw");
  if (game.picked.length > 0) return say("place");
  if (offers.some(({ dead }) => dead)) return say("cannotPlay");
  if (turn.phaseOf(game) === "PHASE_SHOW") return say("groupAndShow");
  if (turn.phaseOf(game) === "PHASE_REPLY") return say("reply");
  if (turn.closingMove(game)) return say("discardOrClose");
  if (turn.mayDiscard(game)) return say("layAndDiscard");
  return say(offers.some(({ draw }) => draw) ? "layOrDraw" : "lay");
}

export const isIn = ({ update: { standings, seat }, hasLeft }: Game) =>
  !hasLeft && !standings.out?.includes(seat);

function control(game: Game, word: Word, act: () => unknown, kind = "", isOn = true) {
  const isHinted = game.remark?.move && word in game.remark.move;
  // Not `disabled`, which would throw the keyboard's focus away at every turn.
  return button(say(word), () => isOn && act(), {
    class: `${kind} ${isHinted ? "hinted" : ""}`,
    "data-key": word,
    "aria-disabled": String(!isOn || (game.isBusy && kind !== "local")),
  });
}

export function controls(game: Game) {
  const { standings, waitingFor, ready, seat, setup, view } = game.update;
  const isDone = !isIn(game) && !standings.mayRejoin?.includes(seat);
  if (standings.over || game.stopped || isDone) {
    return [
      control(game, "newMatch", () => location.assign("."), "local"),
      view.state && control(game, "save", () => saveMatch(game), "local"),
    ];
  }
  if (waitingFor.length > 0 && game.draft) return turnControls(game, game.draft);
  if (!view.state || ready.includes(seat)) return [];
  const askFor = (ask: "finish" | "leave", cost?: string) =>
    control(game, ask, () => turn.ask(game, { ask }, say(ask), cost ?? ""));
  if (standings.mayRejoin?.includes(seat)) {
    const rejoin = () =>
      turn.ask(game, { ask: "rejoin" }, say("rejoin"), turn.ruleOf(game, "CANNOT_REJOIN"));
    return [
      askFor("leave", turn.costOf(game, "LEAVE")),
      control(game, "rejoin", rejoin, "primary"),
    ];
  }
  const isAlone = peopleIn(setup, standings).every((each) => each === seat);
  const deal = async () =>
    turn.ask(game, { ask: "ready", commitment: await game.evidence.nextCommitment() });
  return [
    isAlone && askFor("finish", say("finishCost")),
    control(game, "nextRound", deal, "primary"),
  ];
}

function turnControls(game: Game, draft: Draft) {
  const { offers, view } = game.update;
  const rearranging = (change: () => void) => () => {
    change();
    [game.picked, game.remark] = [[], undefined];
    game.rearranged();
  };
  const sort = rearranging(() => {
    sortHand(draft, nextOrder);
    nextOrder = nextOrder === "rank" ? "suit" : "rank";
  });
  const offered = OFFERED.flatMap((word) => {
    const move = offers.find((each) => word in each);
    const warning =
      word === "drop" || word === "dead" ? turn.ruleOf(game, WARNINGS[word]) : undefined;
    const play = () => move && turn.ask(game, { ask: "play", move }, say(word), warning);
    return move ? control(game, word, play, word === "dead" ? "primary" : "") : [];
  });
  const takeBack = () => {
    putBack(draft);
    turn.ask(game, { ask: "takeBack" });
  };
  const isStuck = offers.some(({ dead }) => dead) && !isChanged(draft);
  const closing = turn.mayDiscard(game) && turn.closingMove(game);
  const last = turn.phaseOf(game) === "PHASE_SHOW" ? "show" : "endTurn";
  return [
    control(game, "sort", sort, "local"),
    control(
      game,
      "putBack",
      rearranging(() => putBack(draft)),
      "local",
      isChanged(draft),
    ),
    control(game, "suggest", () => turn.suggest(game, draft), "", game.isMyTurn),
    ...offered,
    Boolean(view.pending?.length) && control(game, "takeBack", takeBack),
    closing && control(game, closing, () => turn.close(game, draft, closing)),
    !isStuck && control(game, last, () => turn.endTurn(game, draft), "primary", turn.mayLay(game)),
  ];
}
