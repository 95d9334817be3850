/** The JournalEntry and page hooks that keep every client's battles up to date. */
import { projectorOf, TAB } from "../client/own-writes.ts";
import { findSeat, forgetRecord, readNewPages, readRecord } from "../documents/seats.ts";
import { warn, words } from "../client/language.ts";
import { storedJsonOf } from "../projection/record.ts";
import { catchUp, scheduleSync } from "../referee/referee.ts";

export function listenForRecords(): void {
  Hooks.on("createJournalEntry", (record) => {
    readRecord(record);
    // The table's position within the scene's padding is known only once the scene exists.
    const seat = findSeat(record.id);
    if (seat) scheduleSync(seat);
  });
  Hooks.on("deleteJournalEntry", forgetRecord);
  // Importing an Adventure again replaces its record.
  Hooks.on("updateJournalEntry", (record, changes) => {
    if (storedJsonOf(changes) !== undefined || "pages" in changes) readRecord(record);
  });
  Hooks.on("createJournalEntryPage", ({ parent }, options) => {
    if (parent) readNewPages(parent);
    const seat = findSeat(parent?.id);
    if (seat && projectorOf(options) !== TAB) catchUp(seat);
  });
  Hooks.on("preDeleteJournalEntryPage", (page, options) => {
    if (projectorOf(options) === TAB || storedJsonOf(page) === undefined || !findSeat(page.parent?.id))
      return true;
    warn(words().text("foundry.pagesAreKept"));
    return false;
  });
}
