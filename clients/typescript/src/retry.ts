// Deadlines, cancellation and backoff. Every call of the referee is safe to repeat.

import { DeadlineError, UnavailableError } from "./errors.js";

export interface CallOptions {
  /** The time allowed for the whole call, with its retries and any fetch of keys. */
  timeoutMs?: number | undefined;
  /** Cancels the call, which then rejects with the signal's reason. */
  signal?: AbortSignal | undefined;
}

export interface RetryOptions {
  /** How often to try in all. By default 4; 1 never retries. */
  attempts?: number;
  /** The longest first wait, which doubles each time. By default 200. */
  firstDelayMs?: number;
  /** Where the doubling stops. By default 5,000. */
  maxDelayMs?: number;
}

export const DEFAULT_TIMEOUT_MS = 30_000;
// A longer timer fires at once.
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export interface Deadline {
  readonly signal: AbortSignal;
  remainingMs(): number;
}

/** Settles when `work` does, the time runs out or the caller cancels, whichever is first. */
export async function withDeadline<T>(
  { timeoutMs = DEFAULT_TIMEOUT_MS, signal }: CallOptions,
  work: (deadline: Deadline) => Promise<T>,
): Promise<T> {
  if (Number.isNaN(Number(timeoutMs))) throw new TypeError("timeoutMs must be a number");
  signal?.throwIfAborted();
  const expired = () => new DeadlineError("DEADLINE_EXCEEDED", `No answer within ${timeoutMs} ms`);
  if (timeoutMs <= 0) throw expired();
  const allowed = Math.min(timeoutMs, LONGEST_TIMER_MS);
  const end = performance.now() + allowed;
  const stop = new AbortController();
  const stopped = new Promise<never>((_, reject) => {
    stop.signal.addEventListener("abort", () => reject(stop.signal.reason));
  });
  const cancel = () => stop.abort(signal?.reason);
  const timer = setTimeout(() => stop.abort(expired()), allowed);
  signal?.addEventListener("abort", cancel);
  try {
    const remainingMs = () => Math.max(1, Math.floor(end - performance.now()));
    return await Promise.race([stopped, work({ signal: stop.signal, remainingMs })]);
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", cancel);
  }
}

export async function withRetries<T>(
  { attempts = 4, firstDelayMs = 200, maxDelayMs = 5000 }: RetryOptions,
  deadline: Deadline,
  attempt: () => Promise<T>,
): Promise<T> {
  for (let tries = 1; ; tries++) {
    deadline.signal.throwIfAborted();
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof UnavailableError && tries < attempts)) throw error;
      // Jitter goes on top of Retry-After, or all who were shed together would return together.
      const backoff = Math.min(maxDelayMs, firstDelayMs * 2 ** (tries - 1));
      const wait = (error.retryAfterMs ?? 0) + backoff * (0.5 + Math.random() / 2);
      if (wait >= deadline.remainingMs()) throw error;
      await sleep(wait, deadline.signal);
    }
  }
}

function sleep(ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const wake = () => {
      clearTimeout(timer);
      signal.removeEventListener("abort", wake);
      resolve();
    };
    const timer = setTimeout(wake, signal.aborted ? 0 : ms);
    signal.addEventListener("abort", wake);
  });
}
