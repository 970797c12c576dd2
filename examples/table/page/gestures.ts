// Three ways to move a card: drag it, tap it and then its place, or do the same with the keys.

import type { PileJson } from "rummy-referee/v1";
import { type Draft, type Piece, type Place, pieces } from "./draft.js";
import type { Game } from "./game.js";
import { draw, mayDiscard, put } from "./turn.js";

const LEAST_DRAG = 8;
const EDGE = 24;

/** What lies at an element. */
function at(draft: Draft, target: EventTarget | null) {
  const near = (name: string) =>
    target instanceof Element ? target.closest<HTMLElement>(`[data-${name}]`) : null;
  const element = near("piece") ?? near("fixed") ?? near("pile");
  const { piece, fixed, pile, count } = element?.dataset ?? {};
  const place = near("place")?.dataset.place;
  return {
    element,
    card: pieces(draft).find(({ key }) => String(key) === (piece ?? fixed)),
    isFixed: fixed !== undefined,
    place: (place && /^\d/.test(place) ? Number(place) : place) as Place | undefined,
    pile: pile as PileJson | undefined,
    count: Number(count),
  };
}

function rowOf(draft: Draft, place: Place | undefined): Piece[] {
  if (typeof place === "number") return draft.melds[place] ?? [];
  return place === "hand" || place === "discard" ? draft[place] : [];
}

function tap(game: Game, draft: Draft, target: EventTarget | null): void {
  const { card, isFixed, place, pile, count } = at(draft, target);
  const { picked } = game;
  const row = rowOf(draft, place);
  if (card && !isFixed && (place === "hand" || picked.every((each) => row.includes(each)))) {
    game.picked = picked.includes(card)
      ? picked.filter((each) => each !== card)
      : [...picked, card];
    game.rearranged();
  } else if (pile && !(place && picked.length > 0 && mayDiscard(game))) {
    draw(game, draft, pile, count);
  } else if (place !== undefined && picked.length > 0) {
    put(game, draft, picked, place, card === row[0] ? card : undefined);
  }
}

/** Gives a function that says whether a finger is down, when the cards must not be drawn afresh. */
export function listen(game: Game, root: HTMLElement): () => boolean {
  let press: { x: number; y: number; target: EventTarget | null; ghost?: HTMLElement } | undefined;
  let hasDragged = false;
  const under = (event: PointerEvent) => document.elementFromPoint(event.clientX, event.clientY);
  const aim = (element?: Element | null) => {
    root.querySelector(".aimed")?.classList.remove("aimed");
    element?.closest("[data-place]")?.classList.add("aimed");
  };

  root.onpointerdown = (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    [press, hasDragged] = [{ x: event.clientX, y: event.clientY, target: event.target }, false];
  };
  document.onpointermove = (event) => {
    if (!press || !event.isPrimary || !game.draft) return;
    const { element, isFixed } = at(game.draft, press.target);
    const distance = Math.hypot(event.clientX - press.x, event.clientY - press.y);
    if (!element || isFixed || (!press.ghost && distance < LEAST_DRAG)) return;
    press.ghost ??= root.appendChild(element.cloneNode(true) as HTMLElement);
    press.ghost.className = "piece ghost";
    Object.assign(press.ghost.style, { left: `${event.clientX}px`, top: `${event.clientY}px` });
    element.classList.add("lifted");
    aim(under(event));
    scrollTowards(root.querySelector(".felt"), event.clientY);
  };
  document.onpointercancel = document.onpointerup = (event) => {
    if (!press || !event.isPrimary) return;
    const { ghost, target } = press;
    ghost?.remove();
    aim();
    root.querySelector(".lifted")?.classList.remove("lifted");
    press = undefined;
    if (ghost && event.type === "pointerup" && game.draft) drop(game.draft, target, event);
    // After the click, which needs the element that was pressed.
    setTimeout(game.changed);
  };
  root.onclick = ({ target, detail }) => {
    if (game.draft && !(hasDragged && detail > 0)) tap(game, game.draft, target);
  };
  root.onkeydown = (event) => game.draft && steer(game, game.draft, root, event);

  function drop(draft: Draft, target: EventTarget | null, event: PointerEvent): void {
    const [from, to] = [at(draft, target), at(draft, under(event))];
    hasDragged = true;
    // A tap with a finger that slipped.
    if (from.element === to.element) tap(game, draft, target);
    else if (from.pile && to.place === "hand") draw(game, draft, from.pile, from.count);
    if (from.element === to.element || !from.card || to.place === undefined) return;
    const [row, box] = [rowOf(draft, to.place), to.element?.getBoundingClientRect()];
    const isAfter = Number(box && event.clientX > box.left + box.width / 2);
    const before = to.card && row[row.indexOf(to.card) + isAfter];
    put(game, draft, game.picked.includes(from.card) ? game.picked : [from.card], to.place, before);
  }

  return () => press !== undefined;
}

/** A card that is dragged along the top or the bottom of the felt scrolls it. */
function scrollTowards(felt: Element | null, y: number): void {
  const { top = 0, bottom = 0 } = felt?.getBoundingClientRect() ?? {};
  if (y < top + EDGE) felt?.scrollBy(0, -EDGE / 3);
  else if (y > bottom - EDGE && y < bottom) felt?.scrollBy(0, EDGE / 3);
}

/** Left and right go along the felt, the hand or the buttons, and up and down go between them. */
function steer(game: Game, draft: Draft, root: HTMLElement, event: KeyboardEvent): void {
  if (event.key === "Escape") {
    game.picked = [];
    game.rearranged();
  }
  const zones = [...root.querySelectorAll<HTMLElement>("[data-zone]")];
  const zone = zones.find((each) => each.contains(event.target as Node));
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (!zone || !step || event.altKey) return;
  event.preventDefault();
  const { card, place } = at(draft, event.target);
  if (event.key === "ArrowUp" || event.key === "ArrowDown") {
    zones[zones.indexOf(zone) + step]?.querySelector<HTMLElement>("[tabindex='0']")?.focus();
  } else if (event.shiftKey && card && place !== undefined) {
    const row = rowOf(draft, place);
    const index = row.indexOf(card) + (step > 0 ? 2 : -1);
    if (index >= 0) put(game, draft, [card], place, row[index]);
  } else {
    const buttons = [...zone.querySelectorAll("button")];
    const index = buttons.indexOf(event.target as HTMLButtonElement) + step;
    buttons.at(index % buttons.length)?.focus();
  }
}

/** Tab stops once in each zone, and not at every card. */
export function markTabStops(root: HTMLElement, hadFocus?: Element | null): void {
  for (const zone of root.querySelectorAll("[data-zone]")) {
    const buttons = [...zone.querySelectorAll("button")];
    const usual = zone.querySelector<HTMLElement>(".hinted, .primary") ?? buttons[0];
    const stop = buttons.find((each) => each === document.activeElement) ?? usual;
    for (const each of buttons) each.tabIndex = each === stop ? 0 : -1;
    // What had the focus may have been played.
    if (zone === hadFocus && document.activeElement === document.body)
      stop?.focus({ preventScroll: true });
  }
}
