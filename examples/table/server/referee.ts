// The referee, and how to tell an outage from a refusal.

import { DeadlineError, RefereeClient, UnavailableError } from "rummy-referee";

// It gives up soon, because the page repeats its own calls and can say why it is waiting.
export const referee = new RefereeClient(process.env.REFEREE_HTTP ?? "http://127.0.0.1:8080", {
  timeoutMs: 5000,
  retry: { attempts: 2 },
});

export const isOutage = (error: unknown) =>
  error instanceof UnavailableError || error instanceof DeadlineError;

/** A request that this server will not carry out. */
export class Refusal extends Error {
  constructor(
    readonly status: 400 | 403 | 404 | 409,
    message: string,
  ) {
    super(message);
  }
}
