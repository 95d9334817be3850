/**
 * Detects whether a GM is connected. Foundry may mark a user inactive when just one of their tabs closes, so a GM
 * counts as absent only after failing to answer.
 */
import { notifyChange } from "../client/changes.ts";
import { broadcast, listen } from "./messages.ts";

/** How long to wait for a GM's answer, in milliseconds. */
const ANSWER_TIMEOUT = 1500;

let pending: Promise<void> | undefined;
let answers = 0;
let wasSilent = false;

export function isGmAbsent(): boolean {
  return wasSilent && !seemsPresent();
}

/** Resolves once `isGmAbsent` is up to date. */
export function askForGm(): Promise<void> {
  if (seemsPresent()) wasSilent = false;
  else pending ??= ask().finally(() => (pending = undefined));
  return pending ?? Promise.resolve();
}

export function answerForGm(): void {
  listen(({ type }, from, reply) => {
    if (type === "anyGm" && game.user.isGM) reply({ type: "gmHere" });
    if (type === "gmHere" && from.isGM) answers++;
  });
}

function seemsPresent(): boolean {
  return game.user.isGM || Boolean(game.users.activeGM);
}

async function ask(): Promise<void> {
  const before = answers;
  broadcast({ type: "anyGm" });
  await new Promise((resolve) => setTimeout(resolve, ANSWER_TIMEOUT));
  wasSilent = answers === before && !seemsPresent();
  notifyChange();
}
