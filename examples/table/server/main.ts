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

const answerError: ErrorRequestHandler = (error, _request, response, _next) => {
  const text = response.type("text");
  if (error instanceof z.ZodError) return text.status(400).send(z.prettifyError(error));
  if (error instanceof BadRequestError) return text.status(400).send(error.message);
  if (error instanceof Refusal || error.expose)
    return text.status(error.status).send(error.message);
  if (isOutage(error)) return text.status(503).send("The referee is not answering");
  console.error(error);
  return text.status(500).send("The table has failed, and its log says why");
};

const app = express().use(express.static(fileURLToPath(new URL("page", import.meta.url))));
for (const [name, call] of Object.entries(calls)) {
  app.post(`/api/${name}`, express.json(), async ({ body }, response) => {
    response.json(await call(body));
  });
}
const server = app
  .use(answerError)
  .listen(Number(process.env.PORT ?? 3000), "127.0.0.1", (error) => {
    if (error) {
      console.error(`${error.message}. Set PORT to use another port.`);
      process.exit(1);
    }
    console.log(`Play at http://127.0.0.1:${(server.address() as AddressInfo).port}`);
    new WebSocketServer({ server, maxPayload: 1024 }).on("connection", (socket) => {
      socket.on("error", () => socket.terminate());
      socket.once("message", (data) => {
        // A code from 4000 up tells the page that trying again will not help.
        follow(socket, String(data)).catch((error) =>
          socket.close(error instanceof Refusal ? 4000 + error.status : 1011),
        );
      });
    });
    keepTime();
  });

async function follow(socket: WebSocket, message: string): Promise<void> {
  let { id, token, from } = greeting.parse(JSON.parse(message));
  const seat = await roomOf(id).seat(token);
  if (socket.readyState !== socket.OPEN) return;
  const room = roomOf(id);
  let sending = Promise.resolve();
  const send = async () => {
    const news = await room.news(seat, from);
    from += news.updates.length;
    socket.send(JSON.stringify(news));
  };
  const tell = () => {
    sending = sending.then(send).catch(() => socket.close(1011));
  };
  room.pages.add(tell);
  socket.on("close", () => room.pages.delete(tell));
  tell();
  room.wake();
}
