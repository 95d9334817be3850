/** Spreadsheets of armies. Their writer is loaded when it is first needed. */
import type { Battle, Side } from "../../rules/battle/battle.ts";
import { phrase } from "../../rules/phrase.ts";
import type { Host } from "../host.ts";
import { download, fileName } from "./download.ts";

/** Downloads one side of a battle at full strength. */
export async function downloadSide({ games, words }: Host, battle: Battle, side: Side): Promise<void> {
  const { squadsOf, writeSheet } = await import("../../formats/armies/write-sheet.ts");
  const csv = await writeSheet(games.get(battle.ruleset), battle.tables, squadsOf(battle, side.id), words, {
    name: side.name,
    limit: null,
  });
  download(csv, fileName(words.name(side), "csv"), "csv");
}

/** Downloads a sample army of the game with this id, to be filled in. */
export async function downloadTemplate({ games, words }: Host, id: string): Promise<void> {
  const { writeTemplate } = await import("../../formats/armies/write-sheet.ts");
  const name = words.text("import.template", { ruleset: phrase(`ruleset.${id}`) });
  download(await writeTemplate(games.get(id), words), fileName(name, "csv"), "csv");
}
