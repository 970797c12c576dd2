// What the Verify tab found: one overall result, and under it each verdict.

import { curlButton } from "./curl.js";
import { button, html } from "./dom.js";
import { drawSlip } from "./findings.js";
import { drawVerdict } from "./verdict.js";
import { counted } from "./words.js";

/** @import { Checked } from "./checking.js" */
/** @import { Content } from "./dom.js" */
/** @import { HandOver } from "./tab.js" */

/** @typedef {{tone: string, title: string, words: Content}} Outcome */

const WORST_FIRST = ["bad", "open", "good"];
const MOST_UNFOLDED = 3;
const MOST_NAMED = 8;

/**
 * One verdict with nothing else to tell is its own overall result.
 * @param {Checked[]} all @param {Outcome[]} held What the receipts show.
 * @param {string} whose The keys. @param {HandOver} handOver
 */
export function drawResults(all, held, whose, handOver) {
  const outcomes = [
    all.length > 1 ? outcomeOfMany(all) : undefined,
    ...held,
    ...all.map(outcomeOfSavedMatch),
    outcomeOfUnsigned(all),
  ]
    .filter((each) => each !== undefined)
    .sort((one, other) => WORST_FIRST.indexOf(one.tone) - WORST_FIRST.indexOf(other.tone));
  const overall = outcomes.at(0);
  const words = outcomes.map((each) => html("div", {}, each.words));
  // Whatever is wrong comes first.
  const sorted = all.toSorted(
    (one, other) => Number(Boolean(one.signed)) - Number(Boolean(other.signed)),
  );
  return [
    overall && drawSeal(overall.tone, overall.title, words),
    sorted.map((each) => drawChecked(each, all.length, overall, whose, handOver)),
  ];
}

/** @param {string} tone @param {string} title @param {Content} words */
function drawSeal(tone, title, words) {
  return html("div", { class: `seal ${tone}`, role: "status" }, html("h3", {}, title), words);
}

/** @param {Checked} checked @returns {Outcome | undefined} */
function outcomeOfSavedMatch({ file, signed, coverage }) {
  if (!signed || !coverage) return undefined;
  const words = [
    html("p", {}, file && [html("bdi", {}, file), ": "], coverage),
    html(
      "p",
      { class: "muted" },
      "The referee compared the verdict with the receipts in the file.",
    ),
  ];
  return { tone: "good", title: "The log agrees with what you hold", words };
}

/** @param {Checked[]} all @returns {Outcome | undefined} */
function outcomeOfUnsigned(all) {
  const added = all.flatMap(({ file, signed, unsigned = [] }) =>
    signed ? unsigned.map((place) => ({ file, place })) : [],
  );
  if (!added.length) return undefined;
  const named = added
    .slice(0, MOST_NAMED)
    .map(({ file, place }) =>
      html("li", {}, html("code", {}, place), file && [" in ", html("bdi", {}, file)]),
    );
  const why = "The signature does not cover these, so anyone may have added them:";
  const more = added.length > MOST_NAMED && html("li", {}, `and ${added.length - MOST_NAMED} more`);
  const words = [html("p", {}, why), html("ul", {}, named, more)];
  return { tone: "open", title: "Only part of this was signed", words };
}

/** @param {Checked[]} all @returns {Outcome} */
function outcomeOfMany(all) {
  /** @param {keyof Checked} part */
  const count = (part) => all.filter((each) => each[part]).length;
  const counts = [
    `${count("signed")} genuine`,
    `${count("reason")} not genuine`,
    count("slip") && `${count("slip")} unreadable`,
    count("nothing") && `${counted(count("nothing"), "error")} in place of a verdict`,
  ];
  const [full, shared] = [false, true].map(
    (kind) => all.find((each) => each.signed?.isShareable === kind)?.signed,
  );
  const isPair = all.length === 2 && full && shared;
  const isApart = isPair && shared.payload.verdictSha256 !== full.digest;
  const words = html(
    "p",
    { class: "counts" },
    `${all.length} checked: ${counts.filter(Boolean).join(", ")}.`,
    isPair && ` The shareable verdict was ${isApart ? "not " : ""}made with the full one.`,
  );
  if (count("reason")) return { tone: "bad", title: "Not all are genuine", words };
  if (count("slip")) return { tone: "bad", title: "Not all could be read", words };
  if (isApart) return { tone: "bad", title: "These two do not belong together", words };
  if (count("nothing")) return { tone: "open", title: "Not all hold a verdict", words };
  return { tone: "good", title: "All are genuine", words };
}

/** @param {Checked} checked @param {number} among @param {Outcome | undefined} overall @param {string} whose @param {HandOver} handOver */
function drawChecked(checked, among, overall, whose, handOver) {
  const { file, line, wasSent, signed, reason, nothing, slip } = checked;
  if (slip) return drawSlip(slip, file);
  const place = [file, among > 1 && line && `line ${line}`].filter(Boolean).join(", ");
  const source = place && html("p", { class: "source" }, html("bdi", {}, place));
  const article = html("article", { class: "panel verdict" }, source);
  if (!signed) {
    const words = html(
      "p",
      {},
      reason ? `${reason} It was checked against ${whose}.` : `${nothing}.`,
    );
    article.append(drawSeal(reason ? "bad" : "open", reason ? "Not genuine" : "No verdict", words));
    return article;
  }
  const { envelope, payload, keyid, isShareable } = signed;
  const words = `Your browser checked the signature against ${whose}.${wasSent ? " The server read the text for it." : ""}`;
  const isInDoubt = overall !== undefined && overall.tone !== "good";
  const title = isInDoubt && among === 1 ? "The signature holds" : "Genuine";
  article.classList.toggle("in-doubt", isInDoubt);
  article.append(drawSeal(isInDoubt ? "plain" : "good", title, html("p", {}, words)));
  const replay = () => handOver("replay", [JSON.stringify(envelope)]);
  const draw = () => {
    const curl = curlButton({ path: "v1/verdicts:verify", json: { verdict: envelope } });
    const actions = html(
      "div",
      { class: "actions" },
      payload.auditGame && button("Replay this game", replay),
      curl,
    );
    return html("div", { class: "stack" }, ...drawVerdict(payload, keyid, isShareable), actions);
  };
  if (among <= MOST_UNFOLDED) article.append(draw());
  else {
    const details = html("details", {}, html("summary", {}, "What it says"));
    details.addEventListener("toggle", () => details.append(draw()), { once: true });
    article.append(details);
  }
  return article;
}
