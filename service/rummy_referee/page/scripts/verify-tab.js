// The Verify tab: the browser checks a verdict's signature, and only then reads it.

import { get, readJson } from "./api.js";
import { checkVerdicts } from "./checking.js";
import { curlButton } from "./curl.js";
import { button, field, html, Outlet, problem, prose } from "./dom.js";
import { drawSlip } from "./findings.js";
import { chooser, textOf } from "./intake.js";
import { drawSeal, holdsOnlyReceipts, Receipts } from "./receipts.js";
import { importKeys, whyUnable } from "./signature.js";
import { heading } from "./tab.js";
import { drawVerdict } from "./verdict.js";
import { counted } from "./words.js";

/** @import { Checked } from "./checking.js" */
/** @import { Given, HandOver, Tab } from "./tab.js" */

const MOST_UNFOLDED = 3;

/** @param {HandOver} handOver @returns {Tab} */
export function verifyTab(handOver) {
  const results = new Outlet({ tabindex: -1 });
  const forget = () => results.clear();
  const plain = { spellcheck: "false", autocapitalize: "off" };
  const hint =
    "An answer from the referee, or just its verdict. A greeting or a quoted mail around it does no harm.";
  const text = html("textarea", { rows: 7, placeholder: hint, oninput: () => use([]), ...plain });
  const ownKeys = html("textarea", {
    rows: 4,
    placeholder: '{"keys": [...]}',
    oninput: forget,
    ...plain,
  });
  const receipts = new Receipts(forget);
  const chosen = html("bdi", { class: "muted" });
  /** @type {File[]} Checked in place of the text. */
  let files = [];

  /** @param {File[]} picked */
  function use(picked) {
    files = picked;
    chosen.textContent = files.map((file) => file.name).join(", ");
    if (files.length) text.value = "";
    forget();
  }

  /** @param {Given[]} given */
  async function take(given) {
    forget();
    const areReceipts = await Promise.all(given.map(holdsOnlyReceipts));
    if (areReceipts.includes(true)) receipts.use(given.filter((_, index) => areReceipts[index]));
    const [first, ...rest] = given.filter((_, index) => !areReceipts[index]);
    if (typeof first === "string") {
      use([]);
      text.value = first;
    } else if (first) use([first, ...rest].filter((each) => each instanceof File));
    check();
  }

  function check() {
    results.show(
      weigh,
      (drawn) => drawn,
      () => results.element.focus(),
    );
  }

  async function weigh() {
    if (whyUnable()) throw new Error(whyUnable());
    if (!files.length && !text.value.trim())
      throw new Error("Paste a verdict, or choose its file.");
    const isOwn = ownKeys.value.trim() !== "";
    const keys = await importKeys(
      isOwn ? readJson(ownKeys.value) : await get(".well-known/jwks.json"),
    );
    /** @type {Checked[]} */
    const all = [];
    for (const given of files.length ? files : [text.value])
      all.push(...(await checkVerdicts(given, keys)));
    const whose = isOwn ? "the keys that you gave" : "this server’s keys";
    const { signed } = all[0];
    const held =
      !receipts.isEmpty() &&
      (all.length > 1
        ? problem("Give one verdict to hold the receipts against.")
        : signed && (await receipts.compare(signed.envelope, keys)));
    // Whatever is wrong comes first.
    const sorted = all.toSorted(
      (one, other) => Number(Boolean(one.signed)) - Number(Boolean(other.signed)),
    );
    return [
      held,
      all.length > 1 && drawCounts(all),
      sorted.map((each) => drawChecked(each, all.length, whose, handOver)),
    ];
  }

  /** @param {File[]} picked */
  async function readKeys([file]) {
    ownKeys.value = (await textOf(file)) ?? "not text";
    forget();
  }

  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    check();
  };
  const form = html(
    "form",
    { class: "panel intake", onsubmit },
    field("Paste a verdict", text),
    html(
      "div",
      { class: "actions" },
      chooser("Choose files…", take),
      html("span", { class: "muted drop-hint" }, "or drop them anywhere"),
      chosen,
    ),
    receipts.element,
    html(
      "details",
      {},
      html("summary", {}, "Trust keys of your own, in place of this server’s"),
      html(
        "div",
        { class: "stack" },
        field("Trusted keys, as a JWKS", ownKeys),
        html("div", { class: "actions" }, chooser("Choose keys…", readKeys)),
      ),
    ),
    html("div", { class: "actions" }, html("button", { class: "primary" }, "Check the signature")),
  );
  const element = html(
    "section",
    { class: "stack narrow" },
    heading(
      "Check a verdict",
      "Your browser checks the signature itself, and shows only what was signed.",
    ),
    whyUnable() && html("p", { class: "finding" }, html("span", {}, prose(whyUnable()))),
    form,
    results.element,
  );
  return { element, take };
}

/** @param {Checked[]} all */
function drawCounts(all) {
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
  return html(
    "p",
    { class: count("reason") || count("slip") || isApart ? "counts problem" : "counts" },
    `${all.length} checked: ${counts.filter(Boolean).join(", ")}.`,
    isPair && ` The shareable verdict was ${isApart ? "not " : ""}made with the full one.`,
  );
}

/** @param {Checked} checked @param {number} among @param {string} whose @param {HandOver} handOver */
function drawChecked(
  { file, line, wasSent, signed, reason, nothing, slip },
  among,
  whose,
  handOver,
) {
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
  article.append(drawSeal("good", "Genuine", html("p", {}, words)));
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
