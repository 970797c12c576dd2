// Serves the page, takes its calls over HTTP, and sends it news over a WebSocket.

import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import express, { type ErrorRequestHandler } from "express";
import { BadRequestError } from "rummy-referee";
import { type WebSocket, WebSocketServer } from "ws";
import * as z from "zod";
import { calls, greeting } from "./calls.js";
import { isOutage, Refusal } from "./referee.js";
import { keepTime, roomOf } from "./room.js";

function statusOf(error: Error & { status?: number }): number {
  if ([z.ZodError, BadRequestError, SyntaxError].some((kind) => error instanceof kind)) return 400;
  if (isOutage(error)) return 503;
  if (error instanceof Refusal || "expose" in error) return error.status ?? 400;
  console.error(error);
  return 500;
}

const answerError: ErrorRequestHandler = (error, _request, response, _next) => {
  const status = statusOf(error);
  const why = error instanceof z.ZodError ? z.prettifyError(error) : error.message;
  response
    .status(status)
    .type("text")
    .send(status < 500 ? why : "The table cannot do that now");
};

const app = express().use(express.static(fileURLToPath(new URL("page", import.meta.url))));
for (const [name, call] of Object.entries(calls)) {
  app.post(`/api/${name}`, express.json(), async ({ body }, response) => {
    response.json(await call(body));
  });
}
const port = Number(process.env.PORT ?? 3000);
const server = app.use(answerError).listen(port, "127.0.0.1", (error) => {
  if (error) {
    console.error(`${error.message}. Set PORT to use another port.`);
    process.exit(1);
  }
  console.log(`Play at http://127.0.0.1:${(server.address() as AddressInfo).port}`);
  new WebSocketServer({ server, maxPayload: 1024 }).on("connection", greet);
  keepTime();
});

function greet(socket: WebSocket): void {
  const unheard = setTimeout(() => socket.terminate(), 10_000);
  socket.on("error", () => socket.terminate());
  socket.once("message", (data) => {
    clearTimeout(unheard);
    follow(socket, String(data)).catch((error) => {
      const status = statusOf(error);
      // A code from 4000 up tells the page that trying again will not help.
      socket.close(status < 500 ? 4000 + status : 1011);
    });
  });
}

async function follow(socket: WebSocket, message: string): Promise<void> {
  let { id, token, from } = greeting.parse(JSON.parse(message));
  const room = await roomOf(id);
  const seat = room.seat(token);
  if (socket.readyState !== socket.OPEN) return;
  let sending = Promise.resolve();
  const send = async () => {
    const news = await room.news(seat, from);
    from += news.updates.length;
    // A page that has stopped reading can catch up when it connects again.
    if (socket.bufferedAmount > 16_000_000) socket.terminate();
    else socket.send(JSON.stringify(news));
  };
  const tell = () => {
    sending = sending.then(send).catch(() => socket.close(1011));
  };
  room.pages.add(tell);
  socket.on("close", () => room.pages.delete(tell));
  tell();
  room.wake();
}
