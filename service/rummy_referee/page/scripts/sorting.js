// Tells the files that are given together on the Verify tab apart, by what they hold.

import { readJson } from "./api.js";
import { textOf } from "./intake.js";

/** @import { Given } from "./tab.js" */

/** @param {Given[]} given */
export async function sortOut(given) {
  /** @type {{verdicts: Given[], receipts: Given[], keys: object[]}} */
  const sorted = { verdicts: [], receipts: [], keys: [] };
  for (const each of given) {
    const text = (await textOf(each)) ?? "";
    const json = readJson(text);
    const keys = [Array.isArray(json?.keys) ? json.keys : json].flat().filter((key) => key?.kty);
    sorted.keys.push(...keys); // A saved match has its keys beside its verdict.
    if (text.includes("verdict.v1")) sorted.verdicts.push(each);
    else if (text.includes("rummy-referee.receipt.")) sorted.receipts.push(each);
    else if (!keys.length) sorted.verdicts.push(each);
  }
  return sorted;
}
