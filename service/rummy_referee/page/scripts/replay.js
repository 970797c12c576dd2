// The replay of one audited game. The page and the report both show it.

import { button, facts, fill, html, outlet } from "./dom.js";
import { drawFinding } from "./findings.js";
import { drawScores } from "./score-sheet.js";
import { drawTable } from "./table.js";
import { dealAsLogged, lastStep, legalMoves, placeOf, wasPlayed } from "./timeline.js";
import {
  chips,
  counted,
  Names,
  rulingBadge,
  sayAction,
  sayHouseRules,
  sayPlace,
  sayResult,
} from "./words.js";

/** @import { Content } from "./dom.js" */
/** @import { Scene } from "./table.js" */
/** @import { Place } from "./timeline.js" */
/** @import { Finding, Game, Steps } from "./types.js" */

export class Replay {
  /** @param {Game} game @param {Steps} steps @param {Content} actions */
  constructor(game, steps, actions) {
    this.game = game;
    this.steps = steps;
    this.names = new Names(game.log.players);
    /** @type {Place} */
    this.place = { round: -1, step: 0 };
    this.isFetching = false;
    const rounds = game.log.rounds.map((_, round) => {
      const isFaulty = game.audit.violations.some((each) => each.roundIndex === round);
      return html("option", {}, `Round ${round + 1}${isFaulty ? " ✕" : ""}`);
    });
    this.rounds = html("select", { "aria-label": "Round" }, rounds);
    this.rounds.addEventListener("change", () =>
      this.go({ round: this.rounds.selectedIndex, step: 0 }),
    );
    this.slider = html("input", { type: "range", min: 0, "aria-label": "Move" });
    this.slider.addEventListener("input", () =>
      this.go({ ...this.place, step: this.slider.valueAsNumber }),
    );
    this.position = html("span", { class: "position" });
    this.stage = html("div", { class: "stage" });
    this.showStage = outlet(this.stage);
    this.caption = html("div", { class: "caption", role: "status" });
    this.moves = html("ol", { class: "moves" });
    this.element = html(
      "div",
      { class: "replay", tabindex: -1 },
      this.#drawHeading(actions),
      this.#drawFindings(),
      html("div", { class: "board" }, this.#drawControls(), this.stage),
      html("section", { class: "panel move-list" }, html("h3", {}, "Moves"), this.moves),
      drawScores(game, this.names),
      this.#drawParticulars(),
    );
  }

  /** Goes to the first violation, or else to the first deal. */
  open() {
    const [first] = this.game.audit.violations;
    return this.go(first ? placeOf(this.game, first) : { round: 0, step: 0 });
  }

  /** Steps by a key, unless the key belongs to the control that has the focus. @param {KeyboardEvent} event */
  press(event) {
    const isTaken =
      event.target instanceof Element &&
      event.target.closest("input, select, textarea, dialog, .scroller");
    if (isTaken || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    const { round } = this.place;
    if (event.key === "ArrowLeft") this.#stepBy(-1);
    else if (event.key === "ArrowRight") this.#stepBy(1);
    else if (event.key === "Home") this.go({ round, step: 0 });
    else if (event.key === "End") this.go({ round, step: lastStep(this.game, round) });
    else return;
    event.preventDefault();
  }

  /** @param {Place} place */
  async go(place) {
    const isNewRound = place.round !== this.place.round;
    this.place = place;
    const last = lastStep(this.game, place.round);
    if (isNewRound) this.#listMoves();
    this.rounds.selectedIndex = place.round;
    this.slider.max = `${last}`;
    this.slider.value = `${place.step}`;
    const moves = this.game.log.rounds[place.round].moves.length;
    const where = place.step > moves ? "The end" : `Move ${place.step} of ${moves}`;
    this.position.textContent = place.step ? where : "The deal";
    this.slider.setAttribute("aria-valuetext", this.position.textContent);
    // While the slider is dragged, only the place that it has reached is fetched next.
    if (this.isFetching) return;
    this.isFetching = true;
    for (let shown; shown !== this.place; ) {
      /** @type {Place} */
      const wanted = this.place;
      await this.showStage(() => this.#drawStage(wanted));
      if (!this.stage.querySelector(".felt")) fill(this.caption);
      shown = wanted;
    }
    this.isFetching = false;
    this.#markMove();
  }

  /** @param {number} by */
  #stepBy(by) {
    const { round, step } = this.place;
    if (step + by >= 0 && step + by <= lastStep(this.game, round))
      this.go({ round, step: step + by });
    else if (this.game.log.rounds[round + by]) {
      this.go({ round: round + by, step: by > 0 ? 0 : lastStep(this.game, round + by) });
    }
  }

  /** @param {Place} place */
  async #drawStage({ round, step }) {
    const { game, names } = this;
    const { dealer, moves } = game.log.rounds[round];
    const result = game.audit.rounds[round];
    const faults = game.audit.violations.filter((each) => {
      const place = placeOf(game, each);
      return place.round === round && place.step === step;
    });
    const move = moves[step - 1];
    /** @type {Scene} */
    const scene = { state: dealAsLogged(game, round), applied: [], faults };
    /** @type {Finding[]} */
    let pending = [];
    /** @type {Content} */
    let words = [names.of(dealer), " deals."];
    if (!wasPlayed(game, round)) {
      scene.deck = game.log.rounds[round].deck;
      words = [names.of(dealer), " deals. The deal does not stand, so no move was judged."];
    } else if (step < lastStep(game, round)) {
      ({
        state: scene.state,
        applied: scene.applied,
        pending,
      } = await this.steps.after(round, step));
      const actions = scene.applied.map((each, index) => [index ? ", and " : " ", sayAction(each)]);
      if (move) words = [names.of(move.player), ...actions, "."];
    } else if (result.state) {
      Object.assign(scene, { state: result.state, refused: move });
      // Where a log leaves out turn ends, the fault may be in the turn that this move closes.
      const isEarlier = faults.some(
        (each) => each.moveIndex !== undefined && each.player !== move?.player,
      );
      const refusal = html(
        "strong",
        { class: "refusal" },
        isEarlier ? "The turn before broke a rule." : "Not allowed.",
      );
      words = move
        ? [names.of(move.player), " ", sayAction(move), ". ", refusal]
        : "The log stops here.";
    } else {
      Object.assign(scene, { state: await this.steps.end(round), result });
      const hadNoReply = moves.findLast((each) => !each.show && !each.forfeit)?.knock;
      const isScored = hadNoReply && result.ending !== "ENDING_FORFEIT";
      words = [sayResult(result, names), isScored && " Scored with the defender’s best reply."];
    }
    fill(
      this.caption,
      html("p", {}, words, move?.note && html("q", { class: "note" }, html("bdi", {}, move.note))),
    );
    const table = drawTable(scene, names, game.ruleset.family !== "penang");
    return [table, pending.map((each) => drawFinding(each, "pending", names, ""))];
  }

  #drawControls() {
    const back = button("←", () => this.#stepBy(-1), {
      "aria-label": "Previous move",
      title: "Previous move (←)",
    });
    const on = button("→", () => this.#stepBy(1), {
      "aria-label": "Next move",
      title: "Next move (→)",
    });
    const row = html("div", { class: "row" }, this.rounds, back, this.slider, on, this.position);
    return html("div", { class: "controls" }, row, this.caption);
  }

  /** @param {Content} actions */
  #drawHeading(actions) {
    const { log, audit, ruleset } = this.game;
    const about = [counted(audit.totals.length, "player"), counted(log.rounds.length, "round")];
    const reference = log.reference && [html("bdi", {}, log.reference), " · "];
    return html(
      "header",
      { class: "game-heading" },
      html("h2", {}, ruleset.title, " ", rulingBadge(audit.ruling)),
      html("p", { class: "muted" }, reference, about.join(" · ")),
      html("div", { class: "actions" }, actions),
    );
  }

  #drawFindings() {
    const { violations, unchecked } = this.game.audit;
    /** @param {Finding} finding @param {"violation" | "unchecked"} kind */
    const draw = (finding, kind) => {
      const show = async () => {
        await this.go(placeOf(this.game, finding));
        this.stage.scrollIntoView({ block: "nearest" });
      };
      const link = button(sayPlace(finding) || "Show", show, { class: "link" });
      return drawFinding(finding, kind, this.names, link);
    };
    const clean = unchecked.length
      ? "No rule was broken, as far as can be seen."
      : "Every rule was checked and kept.";
    return html(
      "section",
      { class: "findings", "aria-label": "Findings" },
      violations.map((each) => draw(each, "violation")),
      !violations.length && html("p", { class: "finding clean" }, clean),
      unchecked.length > 0 &&
        html(
          "details",
          { open: !violations.length && unchecked.length <= 3 },
          html("summary", {}, `${counted(unchecked.length, "thing")} could not be checked`),
          unchecked.map((each) => draw(each, "unchecked")),
        ),
    );
  }

  #drawParticulars() {
    const { houseRules, cut, tags, ruleset } = this.game.log;
    const draws = cut.map(({ cards }, seat) => html("div", {}, this.names.of(seat), chips(cards)));
    const labels = Object.entries(tags).map(([name, value]) =>
      html("div", {}, `${name}: ${value}`),
    );
    const rows = facts([
      ["Ruleset", ruleset],
      ["House rules", sayHouseRules(houseRules ?? {}) || "The ruleset’s own"],
      ["The cut", draws.length > 0 && draws],
      ["Tags", labels.length > 0 && labels],
    ]);
    return html("section", { class: "panel particulars" }, html("h3", {}, "From the log"), rows);
  }

  #listMoves() {
    const { round } = this.place;
    const legal = legalMoves(this.game, round);
    const items = this.game.log.rounds[round].moves.map((move, index) => {
      const words = html("span", {}, this.names.of(move.player), " ", sayAction(move));
      const isJudged = index < lastStep(this.game, round);
      const mark = !isJudged ? "not judged" : index === legal && "not allowed";
      const onclick = () => this.go({ round, step: index + 1 });
      // The slider is the keyboard's way through the moves, so they are not each a tab stop.
      const attributes = { type: "button", tabindex: -1, disabled: !isJudged, onclick };
      const line = html("button", attributes, words, mark && html("em", {}, mark));
      return html("li", { class: isJudged && index === legal && "refused" }, line);
    });
    fill(this.moves, items);
  }

  #markMove() {
    this.moves.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const item = this.moves.children[this.place.step - 1];
    item?.setAttribute("aria-current", "step");
    const inView =
      item ?? (this.place.step ? this.moves.lastElementChild : this.moves.firstElementChild);
    if (inView instanceof HTMLElement)
      this.moves.scrollTop = inView.offsetTop - this.moves.clientHeight / 2;
  }
}
