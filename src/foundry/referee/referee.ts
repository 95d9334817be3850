/** The one writer. All that it does waits its turn in one queue. */
import pLimit from "p-limit";
import { commandSchema } from "../../rules/commands/command.ts";
import { impossible, type Refusal } from "../../rules/commands/refusal.ts";
import { allSeats, findSeat, type FoundrySeat, watchLandings } from "../documents/seats.ts";
import { watch } from "../client/changes.ts";
import { adoptEdits } from "./adopt-edits.ts";
import { archiveEntries } from "./archive.ts";
import { type Edit, forgetEdits, keepEdit } from "./edits.ts";
import { enter, postCard } from "./enter.ts";
import { pingReferee, currentTerm, holdsLease, mayReferee } from "../socket/lease.ts";
import { listen, type Message, type MessageOf } from "../socket/messages.ts";
import { heldByPause } from "./pause.ts";
import { project } from "./project.ts";

const queue = pLimit(1);
let servedTerm: string | undefined;
const awaitingSync = new Set<string>();
/** A refused command that comes again is refused again, even if it has become legal, since its sender was told so. */
const refused = new Map<string, Refusal>();

export function serveAsReferee(): void {
  watch(takeOver);
  watchLandings(scheduleSync);
  listen((message, from, reply) => {
    if (message.type !== "command" || message.term !== currentTerm()) return;
    if (holdsLease()) inTurn(() => handleCommand(message, from, reply));
    else if (message.tries > 1) void pingReferee();
  });
}

/** Adopts what was edited by hand, and brings a battle's documents into line with its journal. */
export function scheduleSync({ id }: FoundrySeat): void {
  if (!holdsLease() || awaitingSync.has(id)) return;
  awaitingSync.add(id);
  inTurn(async () => {
    awaitingSync.delete(id);
    await reconcile(findSeat(id));
  });
}

/** Finishes whatever another referee left undone after the last entry. */
export function catchUp(seat: FoundrySeat): void {
  if (!holdsLease()) return;
  const place = seat.stored.entries.length - 1;
  inTurn(() => postCard(seat, place));
  scheduleSync(seat);
}

/** Every tab of the active GM hears of an edit, and keeps it until it knows that another tab is the referee. */
export function noteEdit(seat: FoundrySeat, edit: Edit): void {
  if (!mayReferee()) return;
  keepEdit(seat.id, edit);
  void pingReferee().then(() => (holdsLease() ? scheduleSync(seat) : forgetEdits(seat.id)));
}

function inTurn(task: () => Promise<void>): void {
  queue(task).catch(reportError);
}

/** The last referee may have stopped between any two writes. */
function takeOver(): void {
  const term = holdsLease() ? currentTerm() : undefined;
  if (term === servedTerm) return;
  servedTerm = term;
  if (term === undefined) return;
  refused.clear();
  allSeats().forEach(catchUp);
}

async function handleCommand(
  message: MessageOf<"command">,
  from: User.Stored,
  reply: (answer: Message) => void,
): Promise<void> {
  const { id, term } = message;
  const seat = findSeat(message.battle);
  if (!holdsLease() || term !== currentTerm() || seat?.stored.has(id)) return;

  const key = `${from.id}/${id}`;
  const refusal = refused.get(key) ?? (seat ? await judge(seat, message, from) : impossible("unknownBattle"));
  if (!refusal) return reconcile(seat);
  refused.set(key, refusal);
  reply({ type: "refusal", term, id, refusal });
}

async function judge(
  seat: FoundrySeat,
  message: MessageOf<"command">,
  from: User.Stored,
): Promise<Refusal | undefined> {
  const command = commandSchema.safeParse(message.command).data;
  if (!command) return impossible("malformed");
  const sender = seat.rightsOf(from);
  return heldByPause(seat.id, sender) ?? enter(seat, { id: message.id, command, sender });
}

async function reconcile(seat: FoundrySeat | undefined): Promise<void> {
  if (!seat || !holdsLease() || seat.awaitsDice) return;
  await adoptEdits(seat);
  if (holdsLease()) await project(seat);
  if (holdsLease()) await archiveEntries(seat);
}
