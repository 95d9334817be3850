import type { FoundrySeat } from "../documents/seats.ts";
import { projecting } from "../client/own-writes.ts";
import { ARCHIVE_SIZE, archiveId, archivePlaces, archiveSource, pageId } from "../projection/record.ts";

/**
 * Moves older entries to archive pages. Their own pages are deleted only afterwards, so an interruption loses
 * nothing.
 */
export async function archiveEntries({ id, stored }: FoundrySeat): Promise<void> {
  const record = game.journal.get(id);
  const firsts = archivePlaces(stored.entries.length);
  if (!record) return;
  const quietly = { ...projecting(), render: false };
  for (const first of firsts) {
    if (!record.pages.has(archiveId(first)))
      await record.createEmbeddedDocuments("JournalEntryPage", [archiveSource(first, stored)], {
        ...quietly,
        keepId: true,
      });
    if (!record.pages.has(archiveId(first)) || !record.pages.has(pageId(first))) continue;
    const own = Array.from({ length: ARCHIVE_SIZE }, (_, index) => pageId(first + index));
    await record.deleteEmbeddedDocuments(
      "JournalEntryPage",
      own.filter((page) => record.pages.has(page)),
      quietly,
    );
  }
}
