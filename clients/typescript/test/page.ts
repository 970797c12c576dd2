// What the browser loads.

export { RefereeClient } from "rummy-referee";
export { playRound } from "./round.js";
export { judged } from "./vectors.js";
