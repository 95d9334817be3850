import { type Import, type ImportContext, readImport } from "../../../formats/import.ts";
import { checkFileSize } from "../../../formats/limits.ts";
import type { Host } from "../../host.ts";
import { houseTables, liveTables } from "../../stores/house-rules.ts";
import { profileBook } from "../../stores/imported-profiles.ts";

export interface ReadFile {
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly content: Import;
}

/** Throws `Unreadable`. */
export async function readFile(host: Host, file: File): Promise<ReadFile> {
  checkFileSize(file.name, file.size);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const readWith = (tablesOf: typeof liveTables): Promise<Import> =>
    readImport(
      bytes,
      contextOf(host, (ruleset) => tablesOf(host, ruleset)),
    );
  // The battle in view may have older tables than the house rules, and a sheet may be meant for either.
  const content = await readWith(houseTables).catch((error: unknown) =>
    readWith(liveTables).catch(() => {
      throw error;
    }),
  );
  return { bytes, content };
}

function contextOf(host: Host, tablesOf: ImportContext["tablesOf"]): ImportContext {
  return {
    games: host.games,
    tablesOf,
    // Read only when it is needed, so that damaged profiles never keep a map or a battle from being imported.
    get book() {
      return profileBook(host);
    },
  };
}
