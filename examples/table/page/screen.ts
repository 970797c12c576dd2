// The page of a match. On a phone all of it is in view at once, and only the felt scrolls.

import { button, fill, html, redraw } from "referee-page/dom.js";
import { roundNumber } from "../messages.js";
import { controls, prompt } from "./controls.js";
import { drawFelt, drawHand } from "./felt.js";
import { Game } from "./game.js";
import { listen, markTabStops } from "./gestures.js";
import { follow, line } from "./line.js";
import { drawStory, showGuide, showMenu } from "./menu.js";
import { drawResult, drawSeats } from "./score.js";
import { passOf, type Seat } from "./seats.js";
import { costOf } from "./turn.js";
import { say } from "./words.js";

const HURRY_SECONDS = 20;

export async function showMatch(seat: Seat): Promise<void> {
  const [title, clock, icons] = [html("div"), html("span"), html("nav")];
  const parts = {
    header: html("header", {}, title, clock, icons),
    seats: html("ul", { class: "seats" }),
    felt: html("div", { class: "felt", "data-zone": true }),
    latest: html("p", { class: "latest", role: "status" }),
    notice: html("div", { class: "notice", role: "status" }),
    hand: html("div", { class: "hand", role: "group", "data-zone": true, "data-place": "hand" }),
    buttons: html("div", { class: "buttons", "data-zone": true }),
    aside: html("aside"),
  };
  const root = html("main", { class: "match" }, Object.values(parts));
  const game = new Game(seat, await passOf(seat), render);
  const isPressed = listen(game, root);
  const drawn = new Map<Element, string>();
  let [shownRemark, wasToDraw] = [game.remark, false];

  /** A part is left alone unless it would look different, so that it keeps its focus and is not read out again. */
  function show(part: Element, content: Parameters<typeof fill>[1]): boolean {
    const made = fill(html("div"), content);
    if (drawn.get(part) === made.innerHTML) return false;
    drawn.set(part, made.innerHTML);
    redraw(part, [...made.childNodes]);
    return true;
  }

  function render(): void {
    show(parts.notice, drawNotice(game));
    if (!game.update || isPressed()) return;
    const { draft, update, ruleset, remark } = game;
    const zone = document.activeElement?.closest("[data-zone]");
    const hadResult = parts.felt.querySelector(".result");
    const melds = parts.felt.querySelectorAll(".draft").length;
    document.title = `${game.isMyTurn ? "● " : ""}${ruleset.title}`;
    root.classList.toggle("tiles", ruleset.faces?.includes("R1"));
    root.classList.toggle("placing", game.picked.length > 0);
    root.ariaBusy = String(game.isBusy);
    parts.hand.ariaLabel = say("yourHand");
    show(title, drawTitle(game));
    show(icons, drawIcons(game));
    drawClock(game, clock);
    show(parts.seats, drawSeats(game));
    const isOpen = update.players.length < update.setup.seats;
    const table = isOpen ? invitation(seat) : draft && drawFelt(game, draft);
    show(parts.felt, [drawResult(game), ...[table].flat()]);
    const [last, before] = game.story.slice(-2).reverse();
    show(parts.latest, [before && html("span", {}, `${before} · `), html("span", {}, last)]);
    show(parts.hand, draft && !update.view.result && drawHand(game, draft).flat());
    show(parts.buttons, controls(game));
    show(parts.aside, [html("h2", {}, say("moves")), drawStory(game)]);
    markTabStops(root, zone);

    const bringIntoView = (selector: string) =>
      parts.felt.querySelector(selector)?.scrollIntoView({ block: "nearest" });
    const isToDraw = update.offers.some(({ draw }) => draw);
    const isNewScene =
      Boolean(hadResult) !== Boolean(update.view.result) || (isToDraw && !wasToDraw);
    if (isNewScene) parts.felt.scrollTop = 0;
    wasToDraw = isToDraw;
    if (parts.felt.querySelectorAll(".draft").length > melds) bringIntoView(".slot");
    if (remark !== shownRemark) bringIntoView(".at-fault, .hinted, .meld:has(.shifted)");
    shownRemark = remark;
  }

  fill(document.body, root);
  line.onchange = render;
  render();
  await follow(game.pass, (news) => game.take(news)).catch((error) => game.stop(error));
}

function drawTitle({ ruleset, update }: Game) {
  const played = roundNumber(update);
  const of = ruleset.houseRules?.matchRounds;
  const round = say("round", { count: of && played <= of ? `${played}/${of}` : played });
  return [
    html("h1", {}, ruleset.title),
    html("p", {}, `${round} · ${say(ruleset.highestLeads ? "highWins" : "lowWins")}`),
  ];
}

function drawIcons(game: Game) {
  const icon = (sign: string, label: string, act: () => void) =>
    button(sign, act, { class: "icon", "aria-label": label, title: label, "data-key": sign });
  return [
    icon("?", say("howToPlay"), () => showGuide(game)),
    icon("☰", say("menu"), () => showMenu(game)),
  ];
}

/** The server keeps the time. The page only shows what it was last told. */
function drawClock({ secondsLeft, isMyTurn }: Game, clock: HTMLElement): void {
  const left = Math.max(secondsLeft ?? 0, 0);
  const time = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  clock.setAttribute("role", "timer");
  clock.hidden = secondsLeft === undefined;
  clock.className = line.outage() ? "stopped" : isMyTurn && left <= HURRY_SECONDS ? "late" : "";
  clock.textContent = time;
}

function drawNotice(game: Game) {
  const [outage, { remark, stopped, update, secondsLeft = Infinity }] = [line.outage(), game];
  const fault = (text: string) => html("p", { class: "fault-text" }, text);
  if (stopped)
    return [fault(stopped), update ? undefined : html("a", { href: "." }, say("newMatch"))];
  if (outage) return fault(`${say(outage)} ${say("clockStopped")}`);
  if (!update) return undefined;
  const { timeouts: count } = update.view;
  const isAtRisk = game.isMyTurn && (count !== undefined || secondsLeft <= HURRY_SECONDS);
  // The whole warning gives way to the felt once the person has shown that they are there.
  const risk = [
    count && say("timeouts", { count }),
    !game.hasBegun && costOf(game, "TIMEOUT"),
  ].filter(Boolean);
  const said = remark?.meld === undefined ? remark?.text : say("mend");
  return [
    isAtRisk &&
      risk.length > 0 &&
      !remark?.isFault &&
      html("p", { class: "warning" }, risk.join(" ")),
    remark?.isFault
      ? fault(said ?? "")
      : html("p", { class: game.isMyTurn && "my-turn" }, said ?? prompt(game)),
  ];
}

function invitation({ id }: Seat) {
  const { href } = new URL(`?table=${id}`, location.href);
  const copy = async ({ target }: MouseEvent) => {
    await navigator.clipboard.writeText(href);
    fill(target as Element, say("copied"));
  };
  return html(
    "section",
    { class: "result" },
    html("h2", {}, say("sendLink")),
    html("p", {}, html("a", { href, target: "_blank" }, href)),
    button(say("copy"), copy, { class: "primary" }),
  );
}
