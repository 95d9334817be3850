/** Opens a battle from a file and saves one to a file, with its pictures. */
import { isBare } from "../../formats/bare-picture.ts";
import { type SavedBattle, writeBattleFile } from "../../formats/battles/battle-file.ts";
import { type History, pictureSources, withPictures } from "../../formats/battles/pictures.ts";
import { checkWrittenSize } from "../../formats/limits.ts";
import { type PictureFile, pictureIn } from "../../formats/picture.ts";
import type { Host, Seat } from "../host.ts";
import { awaitedBy, battleFor, mapAwaiting, meetingOf, portableStart } from "../linked-battles.ts";
import { withSquadTablesKept } from "../stores/rules-for-troops.ts";
import { download, fileName } from "./download.ts";

export async function openSavedBattle(
  host: Host,
  { journal, tables = [], pictures }: SavedBattle,
): Promise<void> {
  const kept = new Map<string, string>();
  await keepPictures(host, [journal, ...tables], pictures, kept);
  const keep = (history: History): Promise<Seat> => {
    const { start, entries } = withPictures(history, (source) => kept.get(source));
    return host.keep(start, entries);
  };
  // A table belongs to the map that was kept before it. The map is shown last, or its tables would seem to be gone.
  const seat = await keep(journal);
  for (const table of tables) await keep(table);
  await host.bringEveryoneTo(seat);
}

/** Stores the pictures of some histories. `kept` gets the new source of each, and one that it has already is skipped. */
export async function keepPictures(
  host: Host,
  histories: readonly History[],
  pictures: SavedBattle["pictures"],
  kept: Map<string, string>,
): Promise<void> {
  const name = host.words.name(histories[0]?.start.name ?? "");
  for (const source of sourcesIn(histories)) {
    const picture = kept.has(source) ? undefined : pictures.get(source);
    if (picture) kept.set(source, await host.keepPicture(await withoutMetadata(picture, name)));
  }
}

export function sourcesIn(histories: readonly History[]): Set<string> {
  return new Set(histories.flatMap((history) => [...pictureSources(history)]));
}

/**
 * Returns whether the file has all of its pictures. The battle is saved even if one cannot be fetched.
 * A GM gets a campaign as one file, from its map or from any of its open tables.
 */
export async function downloadBattle(host: Host, seat: Seat): Promise<boolean> {
  const main = (host.isGm ? mapAwaiting(host, seat) : undefined) ?? seat;
  const tables = awaitedBy(main)
    .flatMap((meeting) => (meeting === meetingOf(seat) ? seat : (battleFor(host, main, meeting) ?? [])))
    .map((table) => ({ start: portableStart(host, table), entries: table.journal.entries }));
  const sources = sourcesIn([main.journal, ...tables]);
  const pictures = await fetchPictures(host, sources);
  const file = new TextEncoder().encode(
    writeBattleFile(withSquadTablesKept(host, main.journal), pictures, tables),
  );
  checkWrittenSize(file.length, "fileBytes");
  download(file, fileName(host.words.name(main.journal.battle.name), "scaramuccia.json"), "json");
  return pictures.size === sources.size;
}

/** One that cannot be fetched is left out. */
export async function fetchPictures(
  host: Host,
  sources: Iterable<string>,
): Promise<Map<string, PictureFile>> {
  const pictures = new Map<string, PictureFile>();
  for (const source of sources) {
    const picture = await fetchPicture(host, source).catch(() => undefined);
    if (picture) pictures.set(source, picture);
  }
  return pictures;
}

async function fetchPicture(host: Host, source: string): Promise<PictureFile | undefined> {
  const response = await fetch(await host.pictureUrl(source));
  const stored = pictureIn(new Uint8Array(await response.arrayBuffer()));
  const file = stored && (await withoutMetadata(stored, source));
  return file && pictureIn(new Uint8Array(await file.arrayBuffer()));
}

/**
 * A photo can tell where it was taken, so it is encoded afresh. One that holds only pixels is left as it is,
 * because a battle that is played by mail would lose a little of its picture at every move.
 */
async function withoutMetadata(picture: PictureFile, name: string): Promise<File> {
  const file = fileOf(picture, name);
  if (isBare(picture)) return file;
  const { Scan } = await import("../scan/scan.ts");
  return (await (await Scan.open(file)).encode()).file;
}

export function fileOf({ bytes, type }: PictureFile, name: string): File {
  return new File([bytes], fileName(name, type), { type: `image/${type === "jpg" ? "jpeg" : type}` });
}
