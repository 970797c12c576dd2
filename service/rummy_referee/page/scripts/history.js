// A form's whole state, and the states before it, so that Undo takes back any change.

const MOST_UNDOS = 60;

/** @template State A JSON value. */
export class History {
  /** What is being typed into. Its keystrokes are one change. */
  #typing = "";

  /** @param {State} now @param {State[]} past */
  constructor(now, past = []) {
    this.now = now;
    this.past = past;
  }

  /** @param {(state: State) => void} change Changes a copy. @param {string} typing */
  change(change, typing = "") {
    const next = structuredClone(this.now);
    change(next);
    if (!typing || typing !== this.#typing) this.past = [...this.past, this.now].slice(-MOST_UNDOS);
    this.#typing = typing;
    this.now = next;
  }

  undo() {
    this.#typing = "";
    this.now = this.past.pop() ?? this.now;
  }
}
