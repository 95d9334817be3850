/** The player's half: a connected player's tab sends commands to the scratch battle, with that player's rights. */
import type { Command } from "../../rules/commands/command.ts";
import { SCRATCH_ID } from "../data/ids.ts";
import { findSeat } from "../documents/seats.ts";
import { broadcast, listen } from "../socket/messages.ts";
import type { Scratch } from "./scratch.ts";
import { demand, demandSoon, present, type Step } from "./step.ts";

const ACCEPTED = "accepted";
const outcomes = new Map<string, string>();

export const PLAYER_STEPS: readonly Step[] = [
  { id: "playerCommand", isPossible: () => connectedPlayer() !== undefined, run: commandOwnSquad },
  { id: "playerRights", isPossible: () => connectedPlayer() !== undefined, run: overstepRights },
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

async function demandOutcome(what: string, command: Command, expected: string): Promise<void> {
  const id = foundry.utils.randomID();
  outcomes.set(id, "");
  broadcast({ type: "try", id, user: present("User", connectedPlayer()).id, command });
  await demandSoon(`answer to ${what}`, () => outcomes.get(id) !== "");
  demand(what, outcomes.get(id), expected);
}

async function commandOwnSquad(scratch: Scratch): Promise<void> {
  const player = present("User", connectedPlayer());
  await scratch.play({ type: "assign", squads: ["west"], player: player.id });
  demand("Actor.ownership", scratch.token("west-2").actor?.testUserPermission(player, "OWNER"));
  await demandOutcome("face west-2", { type: "face", figures: ["west-2"], facing: 90 }, ACCEPTED);
  await scratch.rest();
  demand("Entry.by is the player", scratch.seat.journal.entries.at(-1)?.by === player.id);
  demand("Token.rotation", scratch.token("west-2")._source.rotation, 90);
}

async function overstepRights(): Promise<void> {
  await demandOutcome("face east-2", { type: "face", figures: ["east-2"], facing: 90 }, "notYours");
  await demandOutcome("finish", { type: "finish" }, "gmOnly");
}
