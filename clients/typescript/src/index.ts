export type { AuditOutcome } from "./batch.js";
export { type AuditGamesOptions, type ClientOptions, RefereeClient } from "./client.js";
export {
  AuthError,
  BadRequestError,
  DeadlineError,
  NotGenuineError,
  RefereeError,
  UnavailableError,
} from "./errors.js";
export { Ending, MeldKind, Phase, Pile, Ruling, VerdictMode } from "./gen/index.js";
export type { Input } from "./input.js";
export type { PinnedKeys } from "./keys.js";
export type { CallOptions, RetryOptions } from "./retry.js";
export { type SignedRpc, Verifier, type VerifierOptions } from "./verifier.js";
