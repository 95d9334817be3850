import { adjudicate, type Submission } from "../../rules/commands/adjudicate.ts";
import { impossible, isRefusal, type Refusal } from "../../rules/commands/refusal.ts";
import { cardOf } from "../../view/card/card.ts";
import { cardId } from "../data/ids.ts";
import { cardMessage } from "../dice/card-message.ts";
import { rollFor } from "../dice/roll-for.ts";
import { projecting } from "../client/own-writes.ts";
import type { FoundrySeat } from "../documents/seats.ts";
import { pageSource } from "../projection/record.ts";
import { holdsLease } from "../socket/lease.ts";

/** In milliseconds: how long news of another referee's write may lag behind the refusal of ours. */
const LAG = { most: 3000, step: 50 };

/**
 * Judges a command, stores its entry, and only then shows its dice. If another referee fills the place first,
 * the command is neither entered nor refused, and its sender asks again.
 */
export async function enter(seat: FoundrySeat, submission: Submission): Promise<Refusal | undefined> {
  const journal = seat.stored;
  const place = journal.entries.length;
  const overtaken = (): boolean => journal.entries.length > place || !holdsLease();
  try {
    const { outcome, rolls } = await rollFor(adjudicate(journal, submission));
    if (overtaken()) return undefined;
    if (isRefusal(outcome)) return outcome;

    const page = pageSource(place, outcome);
    await game.journal
      .get(seat.id)
      ?.createEmbeddedDocuments("JournalEntryPage", [page], { ...projecting(), keepId: true, render: false });
    if (journal.has(submission.id)) await postCard(seat, place, rolls).catch(reportError);
  } catch (error) {
    // The other referee may have entered this very command, and that is no fault.
    if (!(await turnsOut(overtaken))) reportError(error);
  }
  return overtaken() ? undefined : impossible("notStored");
}

export async function postCard(
  seat: FoundrySeat,
  place: number,
  rolls?: Parameters<typeof cardMessage>[1],
): Promise<void> {
  const entry = seat.stored.entries[place];
  const card = entry && cardOf(seat.stored, place);
  if (!card || card.quiet) return;
  const _id = cardId(seat.id, entry);
  if (!holdsLease() || game.messages.has(_id)) return;
  try {
    await ChatMessage.implementation.create({ ...cardMessage(card, rolls), _id }, { keepId: true });
  } catch (error) {
    // At a takeover the other referee's copy may have been on its way already.
    if (!(await turnsOut(() => game.messages.has(_id)))) throw error;
  }
}

/** Whether something is so, or becomes so once the news that is on its way has arrived. */
async function turnsOut(isSo: () => boolean): Promise<boolean> {
  for (let waited = 0; !isSo() && waited < LAG.most; waited += LAG.step) {
    await new Promise((resolve) => setTimeout(resolve, LAG.step));
  }
  return isSo();
}
