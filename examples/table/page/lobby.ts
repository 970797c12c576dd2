// Where a match is set up or joined, and where a saved one is checked.

import { field, fill, html } from "referee-page/dom.js";
import type { RulesetJson } from "rummy-referee/v1";
import { rulesetOf, type Setup } from "../messages.js";
import { guide } from "./dialog.js";
import { call, line, Refused } from "./line.js";
import { checkMatch } from "./match-file.js";
import { sayChecked } from "./score.js";
import { addressOf, keepSeat, keptSeats, newSeat, passOf } from "./seats.js";
import { language, languageChoice, say } from "./words.js";

const USUAL: Setup = { ruleset: "penang", seats: 0, people: 1, rounds: 3, level: "BOT_LEVEL_EASY" };

/** With an id, this is an invitation to that table. */
export async function showLobby(id?: string): Promise<void> {
  // Made once, so that a double click or a second try asks for the same seat.
  const seat = newSeat(id);
  const problem = html("p", { class: "fault-text pinned", role: "alert" });
  const body = html("div", { class: "panel" });
  fill(document.body, html("main", { class: "lobby" }, problem, body));
  line.onchange = () => fill(problem, line.outage() && say(line.outage() ?? "serverDown"));
  const complain = (error: unknown) => {
    const status = error instanceof Refused ? error.status : 0;
    const isLink = id && (status === 404 || status === 400);
    fill(problem, isLink ? say("noTable") : status === 409 ? say("full") : String(error));
  };

  const invited = id ? await call("peek", { id }).catch(complain) : undefined;
  if (id && !invited) return void fill(body, html("a", { href: "." }, say("newMatch")));
  const isFull = invited?.names.length === invited?.setup.people && Boolean(invited);
  const held = isFull && keptSeats().find((each) => each.id === id);
  if (held) return location.replace(addressOf(held));
  const games = invited ? [] : await call("rulesets", {});
  const setup = invited?.setup ?? { ...USUAL };
  const name = html("input", { maxlength: 20, value: localStorage.getItem("name") ?? "" });
  let ruleset: RulesetJson;
  let asked = 0;

  async function describe(): Promise<void> {
    const mine = ++asked;
    const answer = await call("ruleset", { ...rulesetOf(setup), locale: language.locale });
    if (mine !== asked) return;
    ruleset = answer;
    setup.seats = ruleset.playerCount ?? 0;
    draw();
  }

  function choice<Name extends keyof Setup>(
    label: string,
    key: Name,
    options: [Setup[Name], string][],
  ) {
    const select = html("select", { name: key });
    select.append(
      ...options.map(([value, text]) => new Option(text, `${value}`, false, value === setup[key])),
    );
    select.onchange = () => {
      setup[key] = options[select.selectedIndex]?.[0] ?? setup[key];
      if (key === "ruleset") setup.seats = 0;
      described = describe().catch(complain);
    };
    return field(label, select);
  }

  async function sitDown(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    event.submitter?.setAttribute("aria-disabled", "true");
    await described;
    localStorage.setItem("name", name.value.trim());
    const person = { name: name.value.trim() || say("guest"), locale: language.locale };
    const pass = await passOf(seat);
    try {
      await (id ? call("join", { ...pass, person }) : call("open", { ...pass, setup, person }));
      keepSeat({ ...seat, title: ruleset.title ?? "" });
      location.assign(addressOf(seat));
    } catch (error) {
      event.submitter?.removeAttribute("aria-disabled");
      complain(error);
    }
  }

  function settings() {
    const { minPlayers = 2, maxPlayers = 8 } = ruleset.houseRules ?? {};
    const sizes = (ruleset.tableSizes ?? []).filter(
      (size) => size >= minPlayers && size <= maxPlayers,
    );
    const counts = (numbers: number[]) =>
      numbers.map((each): [number, string] => [each, `${each}`]);
    return [
      choice(
        say("game"),
        "ruleset",
        games.map((game) => [game.name, game.title]),
      ),
      choice(say("players"), "seats", counts(sizes)),
      choice(say("rounds"), "rounds", [...counts([1, 3, 5]), [0, say("ownEnd")]]),
      choice(say("bots"), "level", [
        ["BOT_LEVEL_EASY", say("easy")],
        ["BOT_LEVEL_BEST", say("hard")],
      ]),
      choice(say("company"), "people", [
        [1, say("alone")],
        [2, say("withFriend")],
      ]),
    ];
  }

  function draw(): void {
    const focused = document.activeElement?.getAttribute("name");
    const isGuideOpen = body.querySelector("details")?.open;
    const title =
      invited && !isFull ? say("invited", { name: invited.names[0] ?? "" }) : say("title");
    document.title = say("title");
    name.placeholder = say("guest");
    line.onchange();
    fill(
      body,
      html("h1", {}, title),
      html(
        "form",
        { onsubmit: sitDown },
        languageChoice(() => describe().catch(complain)),
        field(say("yourName"), name),
        !invited && settings(),
        html("p", { class: "wide" }, html("strong", {}, `${ruleset.title}: `), ruleset.description),
        isFull
          ? html("p", { class: "wide fault-text" }, say("full"))
          : html("button", { class: "primary wide" }, say(id ? "join" : "start")),
      ),
      html(
        "details",
        { open: isGuideOpen },
        html("summary", {}, say("howToPlay")),
        html("p", {}, say("handling")),
        guide(ruleset),
      ),
      drawSeatsHeld(id),
      !invited && drawChecker(),
    );
    body.querySelector<HTMLElement>(`[name="${focused}"]`)?.focus();
  }

  let described = describe().catch(complain);
}

function drawSeatsHeld(id?: string) {
  const seats = keptSeats().filter((seat) => !id || seat.id === id);
  const when = new Intl.DateTimeFormat(language.locale, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const links = seats.map((seat) =>
    html(
      "li",
      {},
      html("a", { href: addressOf(seat) }, `${seat.title}, ${when.format(seat.since)}`),
    ),
  );
  return (
    links.length > 0 &&
    html("section", {}, html("h2", {}, say("yourMatches")), html("ul", {}, links))
  );
}

/** The keys in a file prove nothing, so it is checked with those that the referee publishes. */
function drawChecker() {
  const outcome = html("p", { role: "status" });
  const input = html("input", { type: "file", accept: ".json" });
  input.onchange = async () => {
    const [file] = input.files ?? [];
    if (!file) return;
    input.value = "";
    const show = (kind: string, text: string) =>
      Object.assign(outcome, { className: kind, textContent: `${file.name}: ${text}` });
    show("", "…");
    const saved = await new Response(file).json().catch(() => undefined);
    if (!Array.isArray(saved?.receipts) || !Array.isArray(saved.seeds))
      return show("fault-text", say("notAMatch"));
    if (!saved.verdict) return show("fault-text", say("noVerdict"));
    try {
      show("checked", sayChecked(await checkMatch(saved, (await call("keys", {})).keys ?? [])));
    } catch (error) {
      show("fault-text", `${say("notChecked")} ${error instanceof Error ? error.message : error}.`);
    }
    return undefined;
  };
  return html("section", {}, field(say("checkSaved"), input), outcome);
}
