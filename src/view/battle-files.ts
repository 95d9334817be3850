/** Carries a battle, with its pictures, between a host and a file. */
import { type SavedBattle, writeBattleFile } from "../formats/battles/battle-file.ts";
import { pictureSources, withPictures } from "../formats/battles/pictures.ts";
import { type PictureFile, pictureIn } from "../formats/picture.ts";
import type { Journal } from "../rules/battle/journal.ts";
import { download, fileName } from "./download.ts";
import type { Host } from "./host.ts";

export async function openSavedBattle(host: Host, { journal, pictures }: SavedBattle): Promise<void> {
  const kept = new Map<string, string>();
  for (const source of pictureSources(journal)) {
    const picture = pictures.get(source);
    if (picture)
      kept.set(source, await host.keepPicture(fileOf(picture, host.words.name(journal.battle.name))));
  }
  const { start, entries } = withPictures(journal, (source) => kept.get(source));
  await host.open(start, entries);
}

/** Says whether the file is whole. A picture that cannot be had never keeps a battle from being saved. */
export async function downloadBattle(host: Host, { start, entries, battle }: Journal): Promise<boolean> {
  const sources = pictureSources({ start, entries });
  const pictures = new Map<string, PictureFile>();
  for (const source of sources) {
    const picture = await fetchPicture(host, source).catch(() => undefined);
    if (picture) pictures.set(source, picture);
  }
  const name = fileName(host.words.name(battle.name), "scaramuccia.json");
  download(writeBattleFile({ start, entries }, pictures), name, "json");
  return pictures.size === sources.size;
}

async function fetchPicture(host: Host, source: string): Promise<PictureFile | undefined> {
  const response = await fetch(await host.pictureUrl(source));
  return pictureIn(new Uint8Array(await response.arrayBuffer()));
}

export function fileOf({ bytes, type }: PictureFile, name: string): File {
  return new File([bytes], fileName(name, type), { type: `image/${type === "jpg" ? "jpeg" : type}` });
}
