// A score pad for a real table. The referee scores each round, and carries the totals on.

import { getRuleset, listRulesets, offerSizes } from "./contract.js";
import { curlButton } from "./curl.js";
import { button, fill, html, Outlet, question, redraw, singly } from "./dom.js";
import { drawFinding } from "./findings.js";
import {
  draftOf,
  keepPad,
  namesOf,
  newPad,
  outAfter,
  PAD,
  recallPad,
  roundsBefore,
  setRounds,
} from "./pad.js";
import { askBeforeLosing, drawCorrecting } from "./pad-correcting.js";
import { drawQuestions } from "./pad-round.js";
import {
  NotAllowed,
  requestOf,
  SCORE_ROUND,
  scoreRound,
  withCorrection,
  withRejoin,
} from "./pad-scoring.js";
import { drawSetUp } from "./pad-set-up.js";
import { drawPadSheet } from "./pad-sheet.js";
import { Form, inPlayersWords } from "./score-form.js";
import { watch } from "./storage.js";
import { counted } from "./words.js";

/** @import { Content } from "./dom.js" */
/** @import { Draft, Pad, PadRound } from "./pad.js" */
/** @import { HouseRules, Ruleset } from "./types.js" */

export async function scorePad() {
  return new ScorePad(await listRulesets()).element;
}

class ScorePad {
  /** @type {Ruleset | undefined} The game under the house rules of the round being filled in. */
  #ruleset;
  /** @type {HTMLSelectElement | undefined} */
  #counts;
  #openKeypad = "";
  /** The round whose workings are on show; by default the last. */
  #shown = Infinity;
  #loading = new Outlet();
  #outcome = new Outlet();
  #sheetOutcome = new Outlet();
  #setUp = html("details", { class: "panel set-up", hidden: true });
  #title = html("div", { class: "stack round-title" });
  #round = html("div", { class: "stack round" });
  #sheet = html("section", { class: "panel totals", "aria-label": "Scores" });
  #undo = button("Undo", () => this.#travel(() => this.history.undo()));
  #redo = button("Redo", () => this.#travel(() => this.history.redo()));
  #unkept = html(
    "p",
    { class: "problem", hidden: true },
    "This browser will not keep the pad over a reload.",
  );

  /** @param {Ruleset[]} all */
  constructor(all) {
    this.all = all;
    this.history = recallPad(all[0]);
    this.#setUp.open = !this.pad.rounds.length;
    const steps = html("div", { class: "actions" }, this.#undo, this.#redo);
    const entering = [this.#title, this.#loading.element, this.#round, steps];
    const parts = [this.#setUp, this.#sheet, html("div", { class: "stack entering" }, entering)];
    this.element = html(
      "div",
      { class: "stack" },
      this.#unkept,
      html("div", { class: "pad" }, parts),
    );
    watch(PAD, () => {
      this.history = recallPad(all[0]);
      this.#draw();
    });
    this.#draw();
  }

  get pad() {
    return this.history.now;
  }

  /** A change that the controls on show have made themselves. @param {(pad: Pad) => unknown} change @param {string} typing */
  #note(change, typing = "") {
    this.history.change(change, typing);
    this.#unkept.hidden = keepPad(this.history);
    this.#settle();
  }

  /** @param {(pad: Pad) => unknown} change @param {number} [shown] */
  #reshape(change, shown = Infinity) {
    this.#note(change);
    this.#shown = shown;
    this.#draw();
  }

  /** @param {() => void} step */
  #travel(step) {
    step();
    keepPad(this.history);
    this.#draw();
  }

  /** Disowns any answer to the pad as it was. */
  #settle() {
    this.#outcome.clear();
    this.#sheetOutcome.clear();
    this.#undo.disabled = !this.history.past.length;
    this.#redo.disabled = !this.history.undone.length;
  }

  /** The rounds so far stay in sight, even if the server cannot say what their game is. */
  #draw() {
    this.#settle();
    this.#drawSheet();
    this.#round.hidden = true;
    const { ruleset, players } = this.pad;
    let isKnown = false;
    this.#loading.show(
      () => getRuleset(ruleset, players.length),
      (usual) => {
        isKnown = true;
        this.#drawSetUp(usual);
        this.#drawTitle(usual);
        return null;
      },
      () => (isKnown ? this.#loadQuestions() : this.#offerAnotherGame()),
    );
  }

  /** A kept pad may be for a game or a table that this referee does not have. */
  #offerAnotherGame() {
    if (!this.pad.rounds.length) this.#drawSetUp({ ...this.all[0], title: "Another game" });
  }

  #loadQuestions() {
    const { pad } = this;
    this.#round.hidden = true;
    this.#loading.show(
      () =>
        getRuleset(pad.ruleset, pad.players.length, draftOf(pad).houseRules).catch((error) =>
          inPlayersWords(error, [], namesOf(pad)),
        ),
      (ruleset) => {
        this.#ruleset = ruleset;
        if (this.#counts) offerSizes(this.#counts, ruleset);
        this.#drawRound();
        this.#drawSheet();
        return null;
      },
    );
  }

  /** @param {Ruleset} usual */
  #drawSetUp(usual) {
    const { content, counts, rules } = drawSetUp(this.pad, usual, this.all, {
      reshape: (change) => this.#reshape(change),
      rename: (seat, name) => {
        this.#note((next) => next.players.splice(seat, 1, name), `name ${seat}`);
        if (!this.#round.hidden) this.#drawRound();
        this.#drawSheet();
      },
      changeRules: (houseRules, rule) => {
        this.#note((next) => Object.assign(next, { houseRules }), rule);
        this.#loadQuestions();
      },
    });
    rules.open = this.#setUp.querySelector("details")?.open ?? false;
    this.#counts = counts;
    this.#setUp.hidden = false;
    redraw(this.#setUp, content);
  }

  #drawSheet() {
    const { pad } = this;
    const shown = Math.min(this.#shown, pad.rounds.length - 1);
    /** @param {number} round */
    const show = (round) => {
      this.#shown = round;
      this.#drawSheet();
    };
    const rejoins = (pad.rounds.at(-1)?.standings.mayRejoin ?? []).map((seat) => {
      const comeBack = () =>
        this.#ask(
          this.#sheetOutcome,
          () => withRejoin(this.pad, seat),
          (rounds) => this.#keep(rounds),
        );
      return button(`${namesOf(pad).text(seat)} rejoins`, singly(comeBack), { class: "primary" });
    });
    const correct = button(`Correct round ${shown + 1}`, () => this.#startCorrecting(shown));
    const actions = [...rejoins, correct, button("New match", () => this.#askToRestart())];
    // One thing at a time: these would throw a half-made correction away.
    for (const each of actions) each.disabled = Boolean(pad.correction);
    const sides = this.#ruleset?.sides ?? [];
    const below = [html("div", { class: "actions" }, actions), this.#sheetOutcome.element];
    redraw(this.#sheet, drawPadSheet(pad, sides, shown, show, below));
  }

  #askToRestart() {
    const restart = () => {
      const isKnown = this.#ruleset?.name === this.pad.ruleset;
      this.#setUp.open = true;
      this.#reshape((next) =>
        Object.assign(
          next,
          isKnown ? { rounds: [], entries: {} } : newPad(this.all[0], next.players),
        ),
      );
    };
    const words = html(
      "p",
      {},
      `Clear the ${counted(this.pad.rounds.length, "round")} on the pad?`,
    );
    const keep = () => this.#sheetOutcome.clear();
    this.#sheetOutcome.clear(question(words, ["Clear the pad", restart], ["Keep it", keep]));
  }

  /** @param {number} round */
  #startCorrecting(round) {
    const { entries, houseRules } = this.pad.rounds[round];
    const correction = { round, entries: { ...entries }, houseRules };
    this.#reshape((next) => Object.assign(next, { correction }), round);
    this.#title.scrollIntoView({ block: "start" });
  }

  /** @param {Ruleset} usual */
  #drawTitle(usual) {
    const { correction, rounds } = this.pad;
    if (!correction) {
      const isOver = rounds.at(-1)?.standings.over;
      return fill(this.#title, !isOver && html("h3", {}, `Enter round ${rounds.length + 1}`));
    }
    /** @param {HouseRules} houseRules @param {string} rule */
    const onchange = (houseRules, rule) => {
      this.#note((next) => Object.assign(draftOf(next), { houseRules }), `corrected ${rule}`);
      this.#loadQuestions();
    };
    const cancel = () =>
      this.#reshape((next) => Object.assign(next, { correction: undefined }), correction.round);
    return fill(this.#title, drawCorrecting(correction, rounds.length, usual, onchange, cancel));
  }

  #drawRound() {
    const { pad } = this;
    const [ruleset, earlier] = [this.#ruleset, roundsBefore(pad)];
    this.#round.hidden = false;
    if (!ruleset || earlier.at(-1)?.standings.over) return fill(this.#round);
    const form = new Form({
      ruleset,
      names: namesOf(pad),
      seats: [...pad.players.keys()].filter((seat) => !outAfter(earlier).includes(seat)),
      openKeypad: this.#openKeypad,
      entries: () => draftOf(this.pad).entries,
      enter: (path, text, isTyped) =>
        this.#note(
          (next) => Object.assign(draftOf(next).entries, { [path]: text }),
          isTyped ? path : "",
        ),
      toggleKeypad: (path) => {
        this.#openKeypad = this.#openKeypad === path ? "" : path;
        this.#drawRound();
        this.#round.querySelector(".card-field:has(.keypad)")?.scrollIntoView({ block: "nearest" });
      },
    });
    const primary = { class: "primary", "data-key": "score" };
    const actions = pad.correction
      ? [
          button(
            "Save the correction",
            singly(() => this.#correct(this.pad.correction)),
            primary,
          ),
          button(
            "Remove this round",
            singly(() => this.#correct(undefined)),
          ),
        ]
      : [
          button(
            "Score the round",
            singly(() => this.#score()),
            primary,
          ),
        ];
    const request = () => requestOf(this.pad, earlier, draftOf(this.pad), ruleset);
    const curl = curlButton(() => ({ path: SCORE_ROUND, json: request() }));
    return redraw(this.#round, [
      drawQuestions(form),
      this.#outcome.element,
      html("div", { class: "actions" }, actions, curl),
    ]);
  }

  #score() {
    const { pad } = this;
    const isBlank = Object.entries(pad.entries).every(([path, text]) => path === "dealer" || !text);
    const work = async () => {
      if (isBlank) throw new Error(`Nothing has been entered for round ${pad.rounds.length + 1}.`);
      return scoreRound(pad, pad.rounds, pad);
    };
    this.#ask(this.#outcome, work, (scored) => this.#keep([...pad.rounds, scored], Infinity, {}));
  }

  /** @param {Draft | undefined} draft None, to take the round out. */
  #correct(draft) {
    const { pad } = this;
    const at = roundsBefore(pad).length;
    this.#ask(
      this.#outcome,
      () => withCorrection(pad, at, draft),
      (corrected) => {
        const save = () => this.#keep(corrected.rounds, at);
        if (draft && !corrected.lost && !corrected.rejoins.length) return save();
        return askBeforeLosing(pad, corrected, save, () => this.#outcome.clear(), !draft);
      },
    );
  }

  /** @param {PadRound[]} rounds @param {number} [shown] @param {Draft["entries"]} [entries] The next round's. */
  #keep(rounds, shown = Infinity, entries = this.pad.entries) {
    this.#openKeypad = "";
    this.#setUp.open = !rounds.length;
    this.#reshape(
      (next) => setRounds(Object.assign(next, { entries: { ...entries } }), rounds),
      shown,
    );
    this.#sheet.scrollIntoView({ block: "start" });
    return null;
  }

  /**
   * Shows the referee's refusal, or else what `draw` makes of its answer.
   * @template Value
   * @param {Outlet} outlet @param {() => Promise<Value>} work @param {(value: Value) => Content} draw
   */
  #ask(outlet, work, draw) {
    const names = namesOf(this.pad);
    const ruled = () =>
      work().catch((error) => (error instanceof NotAllowed ? error : Promise.reject(error)));
    outlet.show(
      ruled,
      (value) =>
        value instanceof NotAllowed
          ? value.violations.map((each) => drawFinding(each, "violations", names, ""))
          : draw(value),
      () => outlet.element.hasChildNodes() && outlet.element.scrollIntoView({ block: "nearest" }),
    );
  }
}
