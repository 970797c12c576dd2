// What the browser loads.

export { RefereeClient } from "rummy-referee";
export { misjudged, playMatch } from "./match.js";
export { playRound } from "./round.js";
export { judged } from "./vectors.js";
