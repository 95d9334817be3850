/** Checks in which a connected player's tab sends commands to the scratch battle, with that player's rights. */
import type { Command } from "../../rules/commands/command.ts";
import { SCRATCH_ID } from "../data/ids.ts";
import { findSeat } from "../documents/seats.ts";
import { broadcast, listen } from "../socket/messages.ts";
import type { Scratch } from "./scratch.ts";
import { check, checkSoon, required, type Step } from "./step.ts";

const ACCEPTED = "accepted";
const outcomes = new Map<string, string>();

export const PLAYER_STEPS: readonly Step[] = [
  { id: "playerCommand", isPossible: () => connectedPlayer() !== undefined, run: commandOwnSquad },
  { id: "playerRights", isPossible: () => connectedPlayer() !== undefined, run: sendForbiddenCommands },
];

/** Only a GM may ask, and only for the scratch battle. */
export function answerSelfCheck(): void {
  listen((message, from, reply) => {
    if (message.type === "tried" && outcomes.has(message.id)) outcomes.set(message.id, message.outcome);
    if (message.type !== "try" || !from.isGM || message.user !== game.user.id) return;
    const answer = (outcome: string): void => reply({ type: "tried", id: message.id, outcome });
    const seat = findSeat(SCRATCH_ID);
    if (seat) void seat.send(message.command).then((refusal) => answer(refusal?.code ?? ACCEPTED));
    else answer("unknownBattle");
  });
}

function connectedPlayer(): User.Stored | undefined {
  return game.users.find(({ active, isGM }) => active && !isGM);
}

async function checkOutcome(what: string, command: Command, expected: string): Promise<void> {
  const id = foundry.utils.randomID();
  outcomes.set(id, "");
  broadcast({ type: "try", id, user: required("User", connectedPlayer()).id, command });
  await checkSoon(`answer to ${what}`, () => outcomes.get(id) !== "");
  check(what, outcomes.get(id), expected);
}

async function commandOwnSquad(scratch: Scratch): Promise<void> {
  const player = required("User", connectedPlayer());
  await scratch.play({ type: "assign", squads: ["west"], player: player.id });
  check("Actor.ownership", scratch.token("west-2").actor?.testUserPermission(player, "OWNER"));
  await checkOutcome("face west-2", { type: "face", figures: ["west-2"], facing: 90 }, ACCEPTED);
  await scratch.waitForReferee();
  check("Entry.by is the player", scratch.seat.journal.entries.at(-1)?.by === player.id);
  check("Token.rotation", scratch.token("west-2")._source.rotation, 90);
}

async function sendForbiddenCommands(): Promise<void> {
  await checkOutcome("face east-2", { type: "face", figures: ["east-2"], facing: 90 }, "notYours");
  await checkOutcome("finish", { type: "finish" }, "gmOnly");
}
