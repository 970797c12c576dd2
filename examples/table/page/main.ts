// Keeps the page connected to its match, through reloads and dropped connections.

import { NotGenuineError } from "rummy-referee";
import type { ListRulesetsResponseJson } from "rummy-referee/v1";
import type { Reply, Request, Start, Update } from "../messages.js";
import { byId, drawEvidence, drawTable, storyOf } from "./draw.js";
import { commitment, type Evidence, keep } from "./evidence.js";

interface Match {
  id: string;
  start: Start;
  evidence: Evidence;
  story: string[];
  update?: Update;
  deadline?: number;
}

const remember = (match: Match) => sessionStorage.setItem("match", JSON.stringify(match));

function warn(problem: unknown) {
  byId("problem").textContent = problem instanceof Error ? problem.message : String(problem);
}

async function fetchText(path: string): Promise<string> {
  const response = await fetch(path);
  if (!response.ok) throw new Error(await response.text());
  return response.text();
}

async function offerRulesets() {
  const { rulesets = [] }: ListRulesetsResponseJson = JSON.parse(await fetchText("rulesets.json"));
  const choice = byId<HTMLSelectElement>("ruleset");
  const seats = byId<HTMLInputElement>("seats");
  choice.append(...rulesets.map(({ title, name }) => new Option(title, name)));
  choice.onchange = () => {
    const { houseRules, playerCount, description = "" } = rulesets[choice.selectedIndex] ?? {};
    const { minPlayers: min, maxPlayers: max } = houseRules ?? {};
    Object.assign(seats, { min, max, value: playerCount });
    byId("description").textContent = description;
  };
  choice.dispatchEvent(new Event("change"));
  byId("lobby").hidden = false;
  byId("lobby").onsubmit = async (event) => {
    event.preventDefault();
    const rounds = byId<HTMLInputElement>("rounds").valueAsNumber;
    const start = { ruleset: choice.value, seats: seats.valueAsNumber, rounds };
    try {
      const evidence = { jwks: await fetchText("jwks.json"), receipts: [], seeds: [] };
      play({ id: crypto.randomUUID(), start, evidence, story: [] });
    } catch (error) {
      warn(error);
    }
  };
}

function play(match: Match) {
  const { evidence } = match;
  let socket: WebSocket;
  let isStopped = false;
  let inOrder = Promise.resolve();
  const send = (request: Request) => socket.send(JSON.stringify(request));
  const isOpen = () => socket.readyState === WebSocket.OPEN;

  async function act(request: Request | { ask: "nextRound" }) {
    warn("");
    byId<HTMLFieldSetElement>("controls").disabled = true;
    if (request.ask !== "nextRound") return send(request);
    const mine = await commitment(evidence);
    remember(match);
    send({ ask: "commit", commitment: mine });
  }

  function show() {
    byId("lobby").hidden = Boolean(match.update) || !isStopped;
    byId("match").hidden = !match.update;
    byId("connection").textContent = isOpen() || isStopped ? "" : "Reconnecting…";
    byId<HTMLFieldSetElement>("controls").disabled = !isOpen();
    if (match.update) drawTable(match.update, match.story, act);
    drawEvidence(evidence);
  }

  function revealIfCommitted() {
    const { isCommitted, nextSeed } = evidence;
    if (!isCommitted || !nextSeed) return;
    byId<HTMLFieldSetElement>("controls").disabled = true;
    send({ ask: "deal", seed: nextSeed });
  }

  async function receive(reply: Reply) {
    if ("error" in reply) {
      if (!match.update) throw new Error(reply.error);
      warn(reply.error);
      return show();
    }
    const { update, msLeft } = reply;
    await keep(evidence, update);
    match.story = [...storyOf(update, match.update).reverse(), ...match.story].slice(0, 200);
    Object.assign(match, { update, deadline: Date.now() + msLeft });
    remember(match);
    warn(update.view.violations?.[0]?.message ?? "");
    show();
    if (update.receipt) revealIfCommitted();
  }

  function stop(error: unknown) {
    isStopped = true;
    socket.close();
    warn(error instanceof NotGenuineError ? `Do not trust this table. ${error.message}.` : error);
    show();
  }

  function connect() {
    const path = `play/${match.id}/${(match.update?.version ?? -1) + 1}`;
    socket = new WebSocket(new URL(path, location.href.replace(/^http/, "ws")));
    socket.onopen = () => {
      show();
      if (!match.update) send({ ask: "start", start: match.start });
      revealIfCommitted();
    };
    socket.onmessage = ({ data }) => {
      inOrder = inOrder.then(() => (isStopped ? undefined : receive(JSON.parse(data)))).catch(stop);
    };
    socket.onclose = () => {
      if (isStopped) return;
      show();
      inOrder.then(() => setTimeout(() => isStopped || connect(), 500));
    };
  }

  setInterval(() => {
    const seconds = Math.max(0, Math.ceil(((match.deadline ?? 0) - Date.now()) / 1000));
    if (!isStopped) byId("clock").textContent = match.update?.choices ? `${seconds} s left` : "";
  }, 250);
  byId("lobby").hidden = true;
  connect();
}

byId("again").onclick = () => {
  if (!confirm("This tab will forget the match, and any receipts that you have not saved.")) return;
  sessionStorage.clear();
  location.reload();
};
const remembered = sessionStorage.getItem("match");
if (remembered) play(JSON.parse(remembered));
else offerRulesets().catch(warn);
