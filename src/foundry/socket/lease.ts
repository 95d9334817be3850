/** Decides which tab is the referee. Foundry picks an active GM, but that user may have several tabs. */
import { z } from "zod";
import { Versioned } from "../../formats/versioned.ts";
import { TAB } from "../client/own-writes.ts";
import { readSetting, writeSetting } from "../client/settings.ts";
import { broadcast, listen } from "./messages.ts";

const leaseSchema = z.object({ epoch: z.int(), user: z.string(), tab: z.string() });
/** The lease holds no battle data, so an unreadable one is simply overwritten. */
const LEASE = new Versioned("settings", leaseSchema);

/** How long a ping waits for the referee, in milliseconds. */
const PING_TIMEOUT = 3000;

let pendingPing: Promise<void> | undefined;
let onPong: (() => void) | undefined;

function storedLease(): z.infer<typeof leaseSchema> | undefined {
  return LEASE.readIfValid(readSetting("lease"));
}

/** Returns the id of the current term, which changes each time a tab takes the lease. */
export function currentTerm(): string {
  const lease = storedLease();
  return lease ? `${lease.epoch}:${lease.tab}` : "none";
}

/** True for the active GM. If Foundry reports none, true for any GM, since a running tab is evidently connected. */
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

/**
 * Foundry does not report that one of a user's tabs has closed. So this pings the referee, and takes the lease if
 * no answer comes.
 */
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
