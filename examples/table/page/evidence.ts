// The player's side of a fair match: secret seeds, and the receipts, each checked as it arrives.

import { commitmentOf, NotGenuineError, Verifier } from "rummy-referee";
import type * as v1 from "rummy-referee/v1";
import type { Update } from "../messages.js";
import { call } from "./line.js";
import type { MatchFile } from "./match-file.js";
import { keepSeat, keptSeat, type Seat } from "./seats.js";

export class Evidence {
  readonly file: MatchFile;
  #latest?: v1.Receipt;
  /** How many `commit` receipts there have been. Each has a seed of its own. */
  #commits = 0;
  #committedSeed?: string;

  constructor(private seat: Seat) {
    this.file = { receipts: [], seeds: [], keys: seat.keys };
  }

  /** Derived and not drawn, so that a second tab or a reload arrives at the same one. */
  #nextSeed = () => commitmentOf(`seed ${this.#commits} ${this.seat.secret}`);

  nextCommitment = async () => commitmentOf(await this.#nextSeed());

  /** A seed is shown only once its commitment is signed, or the house could choose its own to suit. */
  seedToReveal(): string | undefined {
    if (!this.#committedSeed) throw new NotGenuineError("The deal does not hold your commitment");
    const isBehind = (keptSeat(this.seat.key)?.latest?.sequence ?? 0) >= this.file.receipts.length;
    return isBehind ? undefined : this.#committedSeed;
  }

  /** Checks and keeps what is signed in an update. False for a deal that the house could choose. */
  async take({ receipt, verdict, standings }: Update): Promise<boolean> {
    this.file.verdict = verdict;
    if (!receipt) return true;
    const { receipts, seeds } = this.file;
    const verifier = await this.#verifierFor(receipt);
    const opened = await verifier.openReceipt(receipt, { previous: receipts.at(-1) });
    if (opened.sequence !== receipts.length) {
      throw new NotGenuineError(`Receipt ${opened.sequence} is out of order`);
    }
    if (`${opened.totals}` !== `${standings.totals}`) {
      throw new NotGenuineError(`The totals are not those of receipt ${opened.sequence}`);
    }
    this.#remember(receipts.push(receipt) - 1, receipt);

    const [before, mine] = [this.#latest, this.#committedSeed];
    [this.#latest, this.#committedSeed] = [opened, undefined];
    if (opened.step === "commit") {
      const isMine = opened.commitments.includes(await this.nextCommitment());
      if (isMine) this.#committedSeed = await this.#nextSeed();
      this.#commits += 1;
    }
    if (opened.step !== "deal") return true;
    if (mine) seeds.push(mine);
    return Boolean(mine) && !before?.replacedCommits;
  }

  /** After a reload the table tells the match again, and it must be the same match. */
  #remember(sequence: number, receipt: v1.EnvelopeJson): void {
    const { latest } = keptSeat(this.seat.key) ?? this.seat;
    if (latest?.sequence === sequence && latest.receipt.payload !== receipt.payload) {
      throw new NotGenuineError(`Receipt ${sequence} is not the one that you were given before`);
    }
    if (sequence <= (latest?.sequence ?? -1)) return;
    keepSeat({ ...this.seat, keys: this.file.keys, latest: { sequence, receipt } });
  }

  /** The referee's key may be changed during a match. */
  async #verifierFor({ signatures }: v1.EnvelopeJson): Promise<Verifier> {
    const { keys } = this.file;
    const isKnown = (kid?: string) => keys.some((key) => key.kid === kid);
    if (!isKnown(signatures?.[0]?.keyid)) {
      const published = (await call("keys", {})).keys ?? [];
      keys.push(...published.filter(({ kid }) => !isKnown(kid)));
    }
    return new Verifier({ keys: JSON.stringify({ keys }) });
  }
}
