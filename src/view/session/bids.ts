/** Secret bids. The salt and the number stay in this browser until every bid is sealed. */
import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import { answerTo, type Command } from "../../rules/commands/command.ts";
import { mayAnswer } from "../../rules/commands/sender.ts";
import { sealOf, secretOf } from "../../rules/dice/seal.ts";
import { isWaitingAfterUndo } from "../../rules/journal/journal.ts";
import type { Host, Seat } from "../host.ts";

const SALT_BYTES = 16;

/** Keeps a bid, so that it outlasts a reload, and returns its seal. */
export async function sealBid({ clientStore }: Host, bid: number): Promise<string> {
  const secret = secretOf(bid, bytesToHex(randomBytes(SALT_BYTES)));
  const seal = sealOf(secret);
  await clientStore.set(`bid-${seal}`, secret);
  return seal;
}

/** The answer to a call to reveal a bid, if it was sealed here. */
export function revelation(
  { clientStore }: Host,
  { journal: { battle }, sender }: Seat,
): Command | undefined {
  const { pending } = battle;
  if (pending?.question.kind !== "reveal" || !mayAnswer(battle, sender, pending.question)) return undefined;
  const secret = clientStore.get(`bid-${pending.question.seal}`);
  return typeof secret === "string" ? answerTo(pending, secret) : undefined;
}

/** Reveals each bid of this user's as soon as it is called for, unless the GM is rewinding. */
export function revealBids(host: Host): void {
  const sent = new WeakSet<object>();
  const reveal = (): void => {
    for (const seat of host.seats) {
      const { pending } = seat.journal.battle;
      const command = pending && !sent.has(pending) ? revelation(host, seat) : undefined;
      if (!pending || !command || isWaitingAfterUndo(seat.journal) || (host.isPaused && !seat.sender.gm))
        continue;
      sent.add(pending);
      void seat.send(command).then((refusal) => refusal && sent.delete(pending));
    }
  };
  host.watch(reveal);
  reveal();
}
