import { type Battle, USUAL_SETTINGS } from "../../rules/battle/battle.ts";
import { emptyBattle } from "../../rules/battle/muster.ts";
import { battleSchema, repeatedIds } from "../../rules/battle/schema.ts";
import { type Phrase, phrase } from "../../rules/phrase.ts";
import type { Ruleset } from "../../rules/ruleset/ruleset.ts";
import { faultsIn, type ValueFault } from "../../rules/value-faults.ts";
import { unpackPhotos } from "../photos.ts";
import { type PictureFile, readPicture } from "../picture.ts";
import { isRecord } from "../record.ts";
import { explainUnknownKey, withoutUnknownKeys } from "../unknown-keys.ts";
import { checked, refusedFor, type Unreadable } from "../unreadable.ts";
import { missingIdsIn } from "./missing-ids.ts";
import { forcesIn } from "./read-forces.ts";
import { DEFAULT_TABLES, type ScenarioFile, scenarioSchemaOf, STORED } from "./schema.ts";

interface SetUp {
  readonly battle: Battle;
  /** The table's picture, by its source. */
  readonly pictures: ReadonlyMap<string, PictureFile>;
}

/** The battle that a scenario of ours describes, ready to begin under the given tables. */
export function setUpScenario(ruleset: Ruleset, json: unknown, usual = ruleset.tables): Battle {
  return setUpIn(ruleset, unpackPhotos(STORED.upgrade(json)), usual, []).battle;
}

/**
 * The same for a GM's file. An unknown key is left out with a warning, because files that have one are in use. If the
 * file cannot be read, the refusal names its unknown keys along with every other fault.
 */
export function readScenarioFile(
  ruleset: Ruleset,
  json: unknown,
  usual = ruleset.tables,
): SetUp & { warnings: Phrase[] } {
  const whole = scenarioSchemaOf(ruleset).extend({ tables: ruleset.schemas.tables });
  const { known, unknown } = withoutUnknownKeys(whole, unpackPhotos(STORED.upgrade(json)));
  const faults = unknown.map(({ path }) => ({ path, why: phrase("unreadable.unknownKey"), isLimit: false }));
  const setUp = setUpIn(ruleset, known, usual, faults);
  return { ...setUp, warnings: unknown.map(explainUnknownKey) };
}

/** `alsoNamed` are faults that do not refuse a file by themselves. */
function setUpIn(ruleset: Ruleset, json: unknown, usual: object, alsoNamed: readonly ValueFault[]): SetUp {
  const refusal = (faults: readonly ValueFault[]): Unreadable =>
    refusedFor(STORED.name, [...alsoNamed, ...faults, ...missingIdsIn(json)]);
  const read = scenarioSchemaOf(ruleset).safeParse(json, { reportInput: true });
  const own = ruleset.schemas.tables
    .optional()
    .safeParse(isRecord(json) && isRecord(json.tables) ? json.tables : undefined);
  if (!read.success || !own.success) {
    throw refusal([...faultsIn(read.error?.issues ?? []), ...faultsIn(own.error?.issues ?? [], ["tables"])]);
  }
  const file = read.data;
  const { name, description, settings, table, places, things, events, conditions, sides } = file;
  const { picture, pictures } = pictureOf(file);
  const bare = {
    ...emptyBattle(ruleset, table, own.data ?? (file.tables === DEFAULT_TABLES ? ruleset.tables : usual)),
    name,
    description,
    picture,
    places,
    things,
    events,
    conditions,
    sides,
    turn: file.turn ?? ruleset.turn,
  };
  const { squads, figures, faults } = forcesIn(ruleset, bare, file);
  const battle = { ...bare, squads, figures };
  const all = [...faults, ...repeatedIdsIn(battle)];
  if (all.length > 0) throw refusal(all);
  const whole = { ...battle, settings: { ...USUAL_SETTINGS, ...settings } };
  return { battle: checked(battleSchema(ruleset), whole, STORED.name), pictures };
}

function pictureOf({ picture }: ScenarioFile): Pick<Battle, "picture"> & Pick<SetUp, "pictures"> {
  if (!picture) return { picture: null, pictures: new Map() };
  const file = readPicture(picture.base64);
  const { source, width = file.width, height = file.height } = picture;
  return { picture: { source, width, height }, pictures: new Map([[source, file]]) };
}

/** Each is named by its list alone, since a figure has another place in the battle than in the file. */
function repeatedIdsIn(battle: Battle): ValueFault[] {
  const faults = Array.from(repeatedIds(battle), ({ list, id }): [string, ValueFault] => [
    `${list} ${id}`,
    { path: [list], why: phrase("unreadable.repeatedId", { id }), isLimit: false },
  ]);
  return [...new Map(faults).values()];
}
