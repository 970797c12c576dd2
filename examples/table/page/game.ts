// One person's match: what the server has said, and the sending of their actions.

import { without } from "referee-page/cards.js";
import { NotGenuineError } from "rummy-referee";
import type * as v1 from "rummy-referee/v1";
import {
  type Action,
  type News,
  type Pass,
  roundNumber,
  rulesetOf,
  type Update,
} from "../messages.js";
import { type Draft, follow, type Piece, pieces } from "./draft.js";
import { Evidence } from "./evidence.js";
import { call, line, Refused } from "./line.js";
import { type Checked, checkMatch } from "./match-file.js";
import type { Seat } from "./seats.js";
import { language, say, signs } from "./words.js";

const DOUBLE_TAP_MS = 500;
const cardsIn = (melds: v1.MeldJson[] = []) => melds.flatMap(({ cards = [] }) => cards);

/** What the page last had to say about the person's own turn. */
export interface Remark {
  text: string;
  isFault?: boolean;
  /** The draft's meld that it is about, and the cards. */
  meld?: number;
  cards?: string[];
  /** A suggested move that is not made by laying cards. */
  move?: v1.MoveJson;
}

export class Game {
  update!: Update;
  ruleset!: v1.RulesetJson;
  draft?: Draft;
  picked: Piece[] = [];
  remark?: Remark;
  story: string[] = [];
  secondsLeft?: number;
  checked?: Checked;
  hasLeft = false;
  /** Whether the person has moved or picked a card since their last turn ended. */
  hasBegun = false;
  /** Why the page has stopped following the match. */
  stopped?: string;
  readonly evidence: Evidence;
  #isAsking = false;
  #awaited = 0;
  #lastActed = Date.now();
  #guideLocale?: string;
  #laid: string[] = [];
  #dealsTold = 0;

  constructor(
    readonly seat: Seat,
    readonly pass: Pass,
    readonly changed: () => void,
  ) {
    this.evidence = new Evidence(seat);
    this.draft = JSON.parse(sessionStorage.getItem(seat.key) ?? "null") ?? undefined;
  }

  /** Until the answer to an action is on the screen, no other is made. */
  get isBusy(): boolean {
    return this.#isAsking || this.update.version < this.#awaited || Boolean(this.stopped);
  }

  get isMyTurn(): boolean {
    return this.update.waitingFor.includes(this.update.seat);
  }

  /** The second of a double tap would land on the next screen, where it means something else. */
  get isDoubleTap(): boolean {
    return Date.now() - this.#lastActed < DOUBLE_TAP_MS;
  }

  async take({ updates, secondsLeft }: News): Promise<void> {
    for (const update of updates) {
      const isFair = await this.evidence.take(update);
      if (update.isStep) this.#tell(update, isFair);
      // Until all are read, the screen keeps the version that it has.
      if (update === updates.at(-1)) await this.#show(update);
    }
    this.secondsLeft = secondsLeft;
    this.changed();
    this.#doChores();
  }

  #tell({ view, seat, standings, players }: Update, isFair: boolean): void {
    const deals = (view.roundIndex ?? 0) + 1;
    const isDeal = view.state && deals > this.#dealsTold;
    if (isDeal) this.#dealsTold = deals;
    const texts = (view.events ?? []).map(({ player = 0, arrange }, index) => {
      // The referee's sentence for an arrangement is the whole table, and only the news is wanted.
      const added = arrange && without(cardsIn(arrange.melds), this.#laid).map(signs);
      return added ? `${players[player]}: + ${added.join(" ")}` : (view.texts?.[index] ?? "");
    });
    this.#laid = cardsIn(view.state?.melds);
    this.hasLeft ||= Boolean(view.events?.some(({ player, leave }) => leave && player === seat));
    this.story.push(
      ...(isDeal ? [say("round", { count: roundNumber({ view, standings }) })] : []),
      ...(isFair || standings.out?.includes(seat) ? [] : [say("notMySeed")]),
      ...(view.takenBack ? [say("takenBack")] : []),
      ...texts,
      ...(view.fouls ?? []).map(({ message = "" }) => message),
    );
  }

  async #show(update: Update): Promise<void> {
    const { setup, locale, view, seat, verdict } = update;
    if (locale !== this.#guideLocale) {
      this.ruleset = await call("ruleset", { ...rulesetOf(setup), locale });
      this.#guideLocale = locale;
    }
    if (verdict) this.checked ??= await checkMatch(this.evidence.file, this.evidence.file.keys);
    const scene = (each?: Update) =>
      JSON.stringify([
        each?.view.state,
        each?.waitingFor,
        each?.standings,
        each?.ready,
        each?.locale,
      ]);
    if (scene(update) !== scene(this.update)) this.remark = undefined;
    const hasEndedTurn = Boolean(this.update) && this.isMyTurn && !update.waitingFor.includes(seat);
    this.update = update;
    this.hasBegun &&= !hasEndedTurn;
    if (view.state) this.draft = follow(this.draft, view, hasEndedTurn);
    const held = this.draft ? pieces(this.draft) : [];
    this.picked = this.picked.filter((piece) => held.includes(piece));
    this.#keepDraft();
  }

  /** Decided from the latest update alone, so a chore that failed is simply found again. */
  async #doChores(): Promise<void> {
    const { view, ready, seat, wantsSeed, locale, standings } = this.update;
    if (this.isBusy) return;
    try {
      const seed = wantsSeed && this.evidence.seedToReveal();
      if (seed) {
        const nextCommitment = await this.evidence.nextCommitment();
        await this.#send({ ask: "reveal", seed, nextCommitment });
      } else if (locale !== language.locale && !document.hidden) {
        await this.#send({ ask: "speak", locale: language.locale });
      } else if (standings.totals && !standings.over && !view.state && !ready.includes(seat)) {
        await this.#send({ ask: "ready", commitment: await this.evidence.nextCommitment() });
      }
    } catch (error) {
      this.stop(error);
    }
  }

  stop(error: unknown): void {
    const isGone = error instanceof Refused && (error.status === 403 || error.status === 404);
    const why = error instanceof Error ? error.message : String(error);
    if (error instanceof NotGenuineError) this.stopped = `${say("distrust")} ${why}.`;
    else this.stopped = isGone ? say("noTable") : why;
    this.changed();
  }

  /** The person has moved or picked a card. */
  rearranged(): void {
    [this.#lastActed, this.hasBegun] = [0, true];
    this.#keepDraft();
    this.changed();
  }

  #keepDraft(): void {
    if (this.draft) sessionStorage.setItem(this.seat.key, JSON.stringify(this.draft));
  }

  note(remark: Remark | undefined): void {
    this.remark = remark;
    this.changed();
  }

  /** Runs one thing that the person asked for, unless another is under way. */
  async attempt(work: () => Promise<unknown>): Promise<void> {
    if (this.isBusy || this.isDoubleTap) return;
    this.#lastActed = Date.now();
    this.#isAsking = true;
    this.changed();
    try {
      await work();
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      this.remark = { text: error.message, isFault: true };
    } finally {
      this.#isAsking = false;
      this.changed();
    }
  }

  /** Gives the referee's finding, if it refused. `version` is the one that the person chose on. */
  async act(action: Action, version: number): Promise<v1.FindingJson | undefined> {
    const { breaks } = line;
    const outcome = await call("act", { ...this.pass, version, action });
    if ("refused" in outcome) return outcome.refused;
    if ("version" in outcome) [this.#awaited, this.picked] = [outcome.version, []];
    // After an outage, what made it stale is most likely its own first try.
    else if (breaks === line.breaks) this.remark = { text: say("tooLate"), isFault: true };
    return undefined;
  }

  async #send(action: Action): Promise<void> {
    if (this.isBusy) return;
    this.#isAsking = true;
    try {
      const outcome = await call("act", { ...this.pass, version: this.update.version, action });
      if ("version" in outcome) this.#awaited = outcome.version;
    } catch (error) {
      // Another tab of this seat may have done it first.
      if (!(error instanceof Refused)) throw error;
    } finally {
      this.#isAsking = false;
      this.changed();
    }
  }
}
