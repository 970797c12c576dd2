// Serves the page, and carries requests and updates over WebSockets.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { toJsonString } from "@bufbuild/protobuf";
import { UnavailableError } from "rummy-referee";
import * as v1 from "rummy-referee/v1";
import { WebSocketServer } from "ws";
import type { Reply } from "../messages.js";
import { handle, msLeft, referee, store, stored, wake } from "./table.js";

const file = (name: string) => () => readFile(new URL(name, import.meta.url));
const keys = async () => toJsonString(v1.ListKeysResponseSchema, await referee.listKeys());
const rulesets = async () =>
  toJsonString(v1.ListRulesetsResponseSchema, await referee.listRulesets());
const ROUTES = new Map<string, [string, () => Promise<Buffer | string>]>([
  ["/", ["text/html", file("index.html")]],
  ["/page.js", ["text/javascript", file("page.js")]],
  ["/page.css", ["text/css", file("page.css")]],
  ["/jwks.json", ["application/json", keys]],
  ["/rulesets.json", ["application/json", rulesets]],
]);

const server = createServer((request, response) => {
  const route = ROUTES.get(request.url?.split("?")[0] ?? "");
  if (!route) return response.writeHead(404).end();
  route[1]().then(
    (body) => response.writeHead(200, { "Content-Type": `${route[0]}; charset=utf-8` }).end(body),
    (error) => response.writeHead(502, { "Content-Type": "text/plain" }).end(String(error)),
  );
});

new WebSocketServer({ server, maxPayload: 16_384 }).on("connection", (socket, request) => {
  socket.on("error", () => socket.terminate());
  // The match's id is the person's secret, and stands in for a login.
  const [, id, from] = /^\/play\/([0-9a-f-]{36})\/(\d{1,9})$/.exec(request.url ?? "") ?? [];
  const isOurPage = request.headers.origin?.split("://")[1] === request.headers.host;
  if (!id || !isOurPage) return socket.close(1008);
  const send = (reply: Reply) => socket.send(JSON.stringify(reply));
  const fail = (error: Error) => send({ error: error.message });

  // Sends, in order, each update that the page lacks. Reconnection needs nothing more.
  let next = Number(from);
  let sending = Promise.resolve();
  const sendMissing = async () => {
    for (let table = await store.get(id, next); table; table = await store.get(id, ++next)) {
      send({ update: table.update, msLeft: msLeft(table) });
    }
  };
  const catchUp = () => {
    sending = sending.then(sendMissing).catch(fail);
  };
  stored.on(id, catchUp);
  socket.on("close", () => stored.off(id, catchUp));
  socket.on("message", (data) => (async () => handle(id, JSON.parse(String(data))))().catch(fail));
  catchUp();
  // After a restart, this sets the clock and the bots going again.
  store.latest(id).then((table) => table && wake(id, table), fail);
});

// `make table` starts the referee at the same moment.
for (const giveUp = Date.now() + 30_000; ; await sleep(200)) {
  try {
    await referee.listKeys();
    break;
  } catch (error) {
    if (error instanceof UnavailableError && Date.now() < giveUp) continue;
    console.error(String(error));
    process.exit(1);
  }
}
server.listen(Number(process.env.PORT ?? 3000), "127.0.0.1", () => {
  console.log(`Play at http://127.0.0.1:${(server.address() as AddressInfo).port}`);
});
