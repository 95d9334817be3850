/** The referee is the only tab that writes a battle's entries. All of its work goes through one queue. */
import pLimit from "p-limit";
import { readCommand } from "../../rules/commands/command.ts";
import { impossible, isRefusal, type Refusal } from "../../rules/commands/refusal.ts";
import { allSeats, findSeat, type FoundrySeat, watchLandings } from "../documents/seats.ts";
import { watch } from "../client/changes.ts";
import { adoptEdits } from "./adopt-edits.ts";
import { archiveEntries } from "./archive.ts";
import { type Edit, forgetEdits, queueEdit } from "./edits.ts";
import { enter, postCard } from "./enter.ts";
import { pingReferee, currentTerm, holdsLease, mayReferee } from "../socket/lease.ts";
import { listen, type Message, type MessageOf } from "../socket/messages.ts";
import { pauseRefusal } from "./pause.ts";
import { project } from "./project.ts";

const queue = pLimit(1);
let servedTerm: string | undefined;
const awaitingSync = new Set<string>();
/**
 * A retry of a refused command gets the same refusal even if it has become legal, since its sender may have seen
 * the first.
 */
const refused = new Map<string, Refusal>();

export function serveAsReferee(): void {
  watch(takeOver);
  watchLandings(scheduleSync);
  listen((message, from, reply) => {
    if (message.type !== "command" || message.term !== currentTerm()) return;
    if (holdsLease()) enqueue(() => handleCommand(message, from, reply));
    else if (message.tries > 1) void pingReferee();
  });
}

/** Queues a task that turns manual edits into commands, then updates the battle's documents to match its journal. */
export function scheduleSync({ id }: FoundrySeat): void {
  if (!holdsLease() || awaitingSync.has(id)) return;
  awaitingSync.add(id);
  enqueue(async () => {
    awaitingSync.delete(id);
    await reconcile(findSeat(id));
  });
}

/** Posts the last entry's card and updates the documents, in case another referee stopped before doing so. */
export function catchUp(seat: FoundrySeat): void {
  if (!holdsLease()) return;
  const place = seat.stored.entries.length - 1;
  enqueue(() => postCard(seat, place));
  scheduleSync(seat);
}

/** Every tab of the active GM queues a manual edit, and drops it once it knows that another tab is the referee. */
export function noteEdit(seat: FoundrySeat, edit: Edit): void {
  if (!mayReferee()) return;
  queueEdit(seat.id, edit);
  void pingReferee().then(() => (holdsLease() ? scheduleSync(seat) : forgetEdits(seat.id)));
}

function enqueue(task: () => Promise<void>): void {
  queue(task).catch(reportError);
}

/** On becoming the referee, checks every battle: the previous referee may have stopped between two writes. */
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
  const command = readCommand(message.command);
  if (isRefusal(command)) return command;
  const sender = seat.rightsOf(from);
  return pauseRefusal(seat.id, sender) ?? enter(seat, { id: message.id, command, sender });
}

async function reconcile(seat: FoundrySeat | undefined): Promise<void> {
  if (!seat || !holdsLease() || seat.awaitsDice) return;
  await adoptEdits(seat);
  if (holdsLease()) await project(seat);
  if (holdsLease()) await archiveEntries(seat);
}
