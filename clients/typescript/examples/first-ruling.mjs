import { RefereeClient, Ruling } from "rummy-referee";

const referee = new RefereeClient(process.env.REFEREE_HTTP ?? "http://127.0.0.1:8080");
const players = [{ hand: ["QH", "KH", "JK", "7S", "9D"] }, { hiddenCards: 9 }];
const answer = await referee.validateMove({
  ruleset: "rummy-30",
  state: { toMove: 0, phase: "PHASE_PLAY", turn: {}, players },
  moves: [{ player: 0, meld: { cards: ["QH", "KH", "7S"] } }],
});
console.log(Ruling[answer.ruling], answer.violations[0]?.code);
