// The address says what to show: the lobby, an invitation, or a seat that this browser holds.

import { showLobby } from "./lobby.js";
import { showMatch } from "./screen.js";
import { keptSeat } from "./seats.js";
import { say } from "./words.js";

const address = new URLSearchParams(location.search);
const seat = keptSeat(address.get("seat") ?? "");
if (!isSecureContext) document.body.textContent = say("insecure");
else if (seat) showMatch(seat);
else showLobby(address.get("table") ?? undefined);

// A page that comes back from the browser's history would hold a seat that has been used.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
