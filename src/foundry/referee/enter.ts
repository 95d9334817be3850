import { unreadableRefusal } from "../../formats/battles/journal.ts";
import { GAMES } from "../../games/index.ts";
import { adjudicate, type Submission } from "../../rules/commands/adjudicate.ts";
import { impossible, isRefusal, type Refusal } from "../../rules/commands/refusal.ts";
import { cardOf, meaningsFor } from "../../view/card/card.ts";
import { cardId } from "../data/ids.ts";
import { cardMessage } from "../dice/card-message.ts";
import { rollFor } from "../dice/roll-for.ts";
import { projecting } from "../client/own-writes.ts";
import type { FoundrySeat } from "../documents/seats.ts";
import { pageSource } from "../projection/record.ts";
import { holdsLease } from "../socket/lease.ts";

/** In milliseconds: how long after our write is rejected the other referee's write may take to reach this tab. */
const LAG = { most: 3000, step: 50 };

/**
 * Judges a command, stores its entry, and only then shows its dice. If another referee stores an entry at that
 * position first, the command is neither stored nor refused, and its sender retries.
 */
export async function enter(seat: FoundrySeat, submission: Submission): Promise<Refusal | undefined> {
  const journal = seat.stored;
  const place = journal.entries.length;
  const overtaken = (): boolean => journal.entries.length > place || !holdsLease();
  try {
    const meanings = meaningsFor(GAMES, journal.ruleset.id);
    const { outcome, rolls } = await rollFor(meanings, adjudicate(journal, submission));
    if (overtaken()) return undefined;
    if (isRefusal(outcome)) return outcome;
    const unreadable = unreadableRefusal(journal, outcome);
    if (unreadable) return unreadable;

    const page = pageSource(journal, place, outcome);
    await game.journal
      .get(seat.id)
      ?.createEmbeddedDocuments("JournalEntryPage", [page], { ...projecting(), keepId: true, render: false });
    if (journal.has(submission.id)) await postCard(seat, place, rolls).catch(reportError);
  } catch (error) {
    // The other referee may have stored this same command, which is not an error.
    if (!(await becomesTrue(overtaken))) reportError(error);
  }
  return overtaken() ? undefined : impossible("notStored");
}

export async function postCard(
  seat: FoundrySeat,
  place: number,
  rolls?: Parameters<typeof cardMessage>[1],
): Promise<void> {
  const entry = seat.stored.entries[place];
  const card = entry && cardOf(GAMES, seat.stored, place);
  if (!card || card.quiet) return;
  const _id = cardId(seat.id, entry);
  if (!holdsLease() || game.messages.has(_id)) return;
  try {
    await ChatMessage.implementation.create({ ...cardMessage(card, rolls), _id }, { keepId: true });
  } catch (error) {
    // During a takeover, the previous referee may already have posted this card.
    if (!(await becomesTrue(() => game.messages.has(_id)))) throw error;
  }
}

/** Polls a condition until it is true or the time is up, and returns its last value. */
async function becomesTrue(condition: () => boolean): Promise<boolean> {
  for (let waited = 0; !condition() && waited < LAG.most; waited += LAG.step) {
    await new Promise((resolve) => setTimeout(resolve, LAG.step));
  }
  return condition();
}
