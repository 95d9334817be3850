/** Which tab is the referee. Foundry names an active GM, but that user may have several tabs. */
import { z } from "zod";
import { Versioned } from "../../formats/versioned.ts";
import { TAB } from "../client/own-writes.ts";
import { readSetting, writeSetting } from "../client/settings.ts";
import { broadcast, listen } from "./messages.ts";

const leaseSchema = z.object({ epoch: z.int(), user: z.string(), tab: z.string() });
/** It holds nothing of any battle, so one that cannot be read is simply taken over. */
const LEASE = new Versioned("settings", leaseSchema);

/** How long a ping waits for the referee, in milliseconds. */
const PING_TIMEOUT = 3000;

let pendingPing: Promise<void> | undefined;
let onPong: (() => void) | undefined;

function storedLease(): z.infer<typeof leaseSchema> | undefined {
  return LEASE.readIfSound(readSetting("lease"));
}

/** Names the present referee's time in office. */
export function currentTerm(): string {
  const lease = storedLease();
  return lease ? `${lease.epoch}:${lease.tab}` : "none";
}

/** The active GM, or any GM if Foundry names none, since a tab that runs is connected whatever its user's flag says. */
export function mayReferee(): boolean {
  return game.user.isGM && (game.users.activeGM ?? game.user).id === game.user.id;
}

export function holdsLease(): boolean {
  return storedLease()?.tab === TAB && mayReferee();
}

/** A tab that has just loaded cannot tell a reload from a second tab, so the newest always takes over. */
export async function takeLease(): Promise<void> {
  if (!mayReferee()) return;
  const epoch = (storedLease()?.epoch ?? 0) + 1;
  await writeSetting("lease", LEASE.stamp({ epoch, user: game.user.id, tab: TAB }));
}

export async function takeLeaseFromOtherUser(): Promise<void> {
  if (storedLease()?.user !== game.user.id) await takeLease();
}

/** Foundry does not say when one of a user's tabs closes, so another asks, and takes over if nobody answers. */
export function pingReferee(): Promise<void> {
  if (!mayReferee() || holdsLease()) return Promise.resolve();
  pendingPing ??= ask(currentTerm()).finally(() => (pendingPing = undefined));
  return pendingPing;
}

export function answerPings(): void {
  listen((message, from, reply) => {
    if (message.type !== "ping" && message.type !== "pong") return;
    const { type, term } = message;
    if (term !== currentTerm() || !from.isGM) return;
    if (type === "ping" && holdsLease()) reply({ type: "pong", term });
    if (type === "pong") onPong?.();
  });
}

async function ask(term: string): Promise<void> {
  const answered = await new Promise<boolean>((resolve) => {
    onPong = () => resolve(true);
    setTimeout(resolve, PING_TIMEOUT, false);
    broadcast({ type: "ping", term });
  });
  if (!answered && term === currentTerm()) await takeLease();
}
