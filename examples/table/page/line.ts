// The line to the game server. An outage is waited out, and shown for just as long as it lasts.

import type { Calls, Greeting, News, Pass, Update } from "../messages.js";

export type Outage = "refereeDown" | "serverDown";
const SILENCE_MS = 8000;
const pause = () => new Promise((resolve) => setTimeout(resolve, 700));
const outages = new Map<object, Outage>();

export const line = {
  outage: (): Outage | undefined => [...outages.values()].sort().at(-1),
  /** How many outages there have been. */
  breaks: 0,
  onchange: () => {},
};

function report(by: object, outage?: Outage): void {
  if (outages.get(by) === outage) return;
  if (outage) {
    outages.set(by, outage);
    line.breaks += 1;
  } else outages.delete(by);
  line.onchange();
}

export class Refused extends Error {
  constructor(
    readonly status: number,
    message = "",
  ) {
    super(message);
  }
}

export async function call<Name extends keyof Calls>(
  name: Name,
  request: Calls[Name][0],
): Promise<Calls[Name][1]> {
  const sent = { method: "POST", headers: { "Content-Type": "application/json" } };
  for (const self = {}; ; await pause()) {
    const signal = AbortSignal.timeout(15_000);
    const answer = await fetch(`api/${name}`, { ...sent, signal, body: JSON.stringify(request) })
      .then(async (response) => ({ status: response.status, text: await response.text() }))
      .catch(() => undefined);
    if (!answer || answer.status > 500) {
      report(self, answer?.status === 503 ? "refereeDown" : "serverDown");
      continue;
    }
    report(self);
    if (answer.status !== 200) throw new Refused(answer.status, answer.text);
    return JSON.parse(answer.text);
  }
}

/** Gives `take` every update once and in order, across dropped connections, until it throws. */
export async function follow(pass: Pass, take: (news: News) => Promise<void>): Promise<never> {
  let last: Update | undefined;
  for (; ; await pause()) {
    const socket = new WebSocket(new URL(".", location.href.replace(/^http/, "ws")));
    let taking = Promise.resolve();
    let silence: number | undefined;
    const code = await new Promise<number>((resolve) => {
      const listen = () => {
        clearTimeout(silence);
        silence = window.setTimeout(resolve, SILENCE_MS, 0);
      };
      listen();
      socket.onopen = () =>
        socket.send(
          JSON.stringify({ ...pass, from: (last?.version ?? -1) + 1 } satisfies Greeting),
        );
      socket.onclose = (event) => resolve(event.code);
      socket.onmessage = ({ data }) => {
        const news: News = JSON.parse(data);
        listen();
        report(pass, news.isRefereeUp ? undefined : "refereeDown");
        last = news.updates.at(-1) ?? last;
        taking = taking.then(() => take(news));
        taking.catch(() => resolve(0));
      };
    });
    socket.onmessage = null;
    socket.close();
    await taking;
    if (code >= 4000) throw new Refused(code - 4000);
    report(pass, "serverDown");
  }
}
