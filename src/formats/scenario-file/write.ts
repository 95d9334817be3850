import { deepEqual } from "fast-equals";
import { type Battle, USUAL_SETTINGS } from "../../rules/battle/battle.ts";
import type { Ruleset } from "../../rules/ruleset/ruleset.ts";
import { CLEAR_DAY } from "../../rules/scenario/weather.ts";
import { type Thing, thingSchema } from "../../rules/things/thing.ts";
import { checkWrittenSize, LIMITS } from "../limits.ts";
import { packPhotos } from "../photos.ts";
import { type PictureFile, writePicture } from "../picture.ts";
import { differences } from "./figure-state.ts";
import { DEFAULT_TABLES, FORMAT, STORED } from "./schema.ts";
import { forcesOf } from "./write-forces.ts";

/** Text has no raw line break in JSON, so this matches only a point. */
const POINT = /\{\n\s*("x": [^\n]+)\n\s*("y": [^\n,]+)\n\s*\}/g;

/** A set-up as a scenario file. Its picture is left out unless `pictures` has it, by its source. */
export function writeScenarioFile(
  ruleset: Ruleset,
  battle: Battle,
  pictures: ReadonlyMap<string, PictureFile> = new Map(),
): string {
  const { name, description, settings, tables, table, picture, places, things, events, sides } = battle;
  const { conditions, turn } = battle;
  const pictureFile = picture && pictures.get(picture.source);
  const { photos, ...file } = packPhotos({
    format: FORMAT,
    version: STORED.version,
    ruleset: ruleset.id,
    name,
    description,
    settings: differences(USUAL_SETTINGS, settings),
    sides,
    ...forcesOf(ruleset, battle),
    places,
    things: things.map(shortThing),
    events,
    ...differences({ conditions: CLEAR_DAY, turn: ruleset.turn }, { conditions, turn }),
    table,
    tables: deepEqual(tables, ruleset.tables) ? DEFAULT_TABLES : tables,
  });
  // The pictures come last, so that what a person edits is at the top.
  return asText({
    ...file,
    photos,
    ...(pictureFile && { picture: { ...picture, base64: writePicture(pictureFile) } }),
  });
}

function shortThing(thing: Thing): Partial<Thing> {
  const { id, name, kind, at, base } = thing;
  const needed = { id, name, kind, at, base };
  return { ...needed, ...differences(thingSchema.parse(needed), thing) };
}

/** Indented, unless that would make it too large to be read again. */
function asText(file: object): string {
  const bytesOf = (text: string): number => new TextEncoder().encode(text).length;
  const indented = JSON.stringify(file, undefined, 2).replace(POINT, "{ $1 $2 }");
  if (bytesOf(indented) <= LIMITS.fileBytes) return indented;
  const compact = JSON.stringify(file);
  checkWrittenSize(bytesOf(compact), "fileBytes");
  return compact;
}
