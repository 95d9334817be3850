import type { Command } from "commander";
import { type Army, figuresIn, pointsOf } from "../formats/armies/army.ts";
import { type Catalogue, ProfileBook } from "../formats/armies/profile-book.ts";
import type { Backup } from "../formats/backup.ts";
import { type SavedBattle, warningsOn } from "../formats/battles/battle-file.ts";
import { changesIn, type HouseRulesFile, overridesOf } from "../formats/house-rules/house-rules.ts";
import { type Import, type ImportContext, readImport } from "../formats/import.ts";
import type { DrawnMap, MapLine } from "../formats/maps/drawn-map.ts";
import { GAMES } from "../games/index.ts";
import { isFighter, type Troop } from "../rules/battle/figure.ts";
import { type Phrase, phrase } from "../rules/phrase.ts";
import type { Ruleset } from "../rules/ruleset/ruleset.ts";
import { isTerror } from "../rules/special/special-rule.ts";
import { type NameLookup, namesOf } from "../view/language/words.ts";
import { ENGLISH } from "./english.ts";
import { readGivenFile } from "./given-file.ts";
import { print } from "./print.ts";
import { tablesFor } from "./tables.ts";

interface Report {
  readonly result: object;
  readonly lines: readonly string[];
  readonly warnings: readonly Phrase[];
  readonly names?: NameLookup;
}

export function register(program: Command): void {
  program
    .command("import")
    .description("show what an army list, a catalogue, a map or a saved battle holds")
    .argument(
      "<file>",
      "a spreadsheet, roster, catalogue, list, Universal VTT map, picture, PDF, battle file or backup",
    )
    .option(
      "--profiles <file>",
      "a catalogue or roster with the profiles that the list lacks; may be repeated",
      (file, files: string[]) => [...files, file],
      [],
    )
    .action(async (path: string, options: { profiles: string[] }, command: Command) => {
      const tablesOf = (ruleset: Ruleset): object => tablesFor(ruleset, command);
      let book = new ProfileBook();
      // A catalogue may hold only links into its game system, so game systems are read first.
      const isSystem = (file: string): number => Number(/\.gstz?$/i.test(file));
      for (const file of options.profiles.toSorted((a, b) => isSystem(b) - isSystem(a)))
        book = await bookIn(file, { games: GAMES, tablesOf, book });
      const bytes = readGivenFile(path);
      const read = await readImport(bytes, { games: GAMES, tablesOf, book });
      const { result, lines, warnings: phrases, names } = await reportOn(read, bytes);
      const warnings = phrases.map((warning) => ENGLISH.say(warning, names));
      print(command, { kind: read.kind === "pdf" ? "picture" : read.kind, ...result, warnings }, [
        ...lines,
        ...warnings.map((warning) => `Note: ${warning}`),
      ]);
    });
}

async function bookIn(path: string, context: ImportContext): Promise<ProfileBook> {
  const read = await readImport(readGivenFile(path), context);
  const profiles =
    read.kind === "catalogue" ? read.catalogue.profiles : read.kind === "army" ? read.army.profiles : [];
  if (profiles.length === 0) throw new Error(`There are no profiles in "${path}".`);
  return context.book.with(profiles);
}

async function reportOn(read: Import, bytes: Uint8Array): Promise<Report> {
  switch (read.kind) {
    case "army":
      return onArmy(read.army);
    case "catalogue":
      return onCatalogue(read.catalogue);
    case "backup":
      return onBackup(read.backup);
    case "houseRules":
      return onHouseRules(read.file);
    case "map":
      return onMap(read.map);
    case "picture":
      return onPicture(read);
    case "pdf":
      return onPicture(await (await import("./pdf.ts")).firstPageOf(bytes));
    case "battle":
      return onBattle(read.saved);
  }
}

function onHouseRules({ name, rules }: HouseRulesFile): Report {
  return {
    result: { name: name === undefined ? null : ENGLISH.name(name), rulesets: overridesOf(GAMES, rules) },
    lines: [
      name === undefined ? "House rules." : `House rules "${ENGLISH.name(name)}".`,
      ...changesIn(GAMES, rules).flatMap(({ ruleset, paths }) =>
        paths.map((path) => `  ${ruleset.id}: ${path.join(".")}`),
      ),
    ],
    warnings: [],
  };
}

function onPicture({ width, height, pages }: { width: number; height: number; pages?: number }): Report {
  const what = pages === undefined ? "Picture" : `PDF. Pages: ${pages}. The first becomes a picture`;
  return {
    result: { width, height, pages },
    lines: [`${what} of ${width} x ${height} pixels.`],
    warnings: [],
  };
}

/** The key `terrifying` is part of the output for a game that has such figures, though terror is a special rule. */
function profileOf({ markers }: Ruleset, troop: Troop | undefined): object | null {
  if (!troop) return null;
  const { profile, rules = [] } = troop;
  return markers.some(({ id }) => id === "terrifying")
    ? { ...profile, terrifying: rules.some(isTerror) }
    : profile;
}

function onArmy(army: Army): Report {
  const { ruleset, squads, wanted, warnings } = army;
  const points = pointsOf(army);
  const figures = figuresIn(squads);
  const units = squads.map((squad) => ({
    name: ENGLISH.name(squad.name),
    figures: figuresIn([squad]),
    members: squad.members.map(({ name, count, troop }) => ({
      name: ENGLISH.name(name),
      count,
      kind: troop?.kind ?? null,
      profile: profileOf(ruleset, troop),
      points: troop?.points ?? null,
      rules: troop?.rules?.map((rule) => ENGLISH.name(rule.name)) ?? [],
      mountProfile: profileOf(ruleset, troop?.mount),
      mount: troop?.mount ? ENGLISH.name(troop.mount.name) : null,
    })),
  }));
  const lacking = wanted.map(({ name, missing }) =>
    phrase("import.warning.wanted", { name, stats: missing.map((stat) => phrase(`sheet.column.${stat}`)) }),
  );
  return {
    result: {
      ruleset: ruleset.id,
      name: army.name && ENGLISH.name(army.name),
      limit: army.limit,
      figures,
      points,
      units,
    },
    lines: [
      `${ENGLISH.text(`ruleset.${ruleset.id}`)} army. Squads: ${units.length}. Figures: ${figures}.${points === null ? "" : ` Points: ${points}.`}`,
      ...units.flatMap((unit) => [
        `${unit.name} (${unit.figures})`,
        ...unit.members.map(
          ({ name, count, mount }) => `  ${count} x ${name}${mount ? `, on ${mount}` : ""}`,
        ),
      ]),
    ],
    warnings: [...lacking, ...warnings],
  };
}

function onCatalogue({ name, characteristics, profiles, warnings }: Catalogue): Report {
  const { ids } = characteristics;
  const rows = profiles.map((profile) => ({
    name: profile.name,
    hero: characteristics.isHero(profile.stats),
    ...Object.fromEntries(ids.map((stat) => [stat, profile.stats[stat] ?? null])),
  }));
  const heroes = rows.filter(({ hero }) => hero).length;
  const width = Math.max(...profiles.map((profile) => profile.name.length));
  const line = (first: string, cells: readonly (string | number)[]): string =>
    first.padEnd(width) +
    cells.map((cell, index) => String(cell).padStart((ids[index]?.length ?? 0) + 1)).join("");
  return {
    result: { name, profiles: rows },
    lines: [
      `Catalogue "${name}". Hero profiles: ${heroes}. Warrior profiles: ${rows.length - heroes}.`,
      line("", ids),
      ...profiles.map((profile) =>
        line(
          profile.name,
          ids.map((stat) => profile.stats[stat] ?? "-"),
        ),
      ),
    ],
    warnings,
  };
}

function onMap({ width, height, squares, picture, lines, warnings }: DrawnMap): Report {
  const endsOf = (...kinds: MapLine["kind"][]): MapLine["ends"][] =>
    lines.filter(({ kind }) => kinds.includes(kind)).map(({ ends }) => ends);
  const doors = endsOf("door", "opening");
  return {
    result: {
      width,
      height,
      squares,
      picture: picture?.type ?? null,
      walls: lines.map(({ ends }) => ends),
      doors,
    },
    lines: [
      `Map of ${squares.x} x ${squares.y} squares, ${width} x ${height} pixels (${picture?.type ?? "no picture"}).`,
      `Lengths of wall: ${endsOf("wall").length}. Edges of objects: ${endsOf("object").length}. Doors and windows: ${doors.length}.`,
    ],
    warnings,
  };
}

function onBattle(saved: SavedBattle): Report {
  const { battle, entries } = saved.journal;
  const name = ENGLISH.name(battle.name);
  const figures = battle.figures.filter(isFighter).length;
  return {
    result: { name, ruleset: battle.ruleset, figures, commands: entries.length },
    lines: [`Saved battle "${name}". Figures: ${figures}. Commands: ${entries.length}.`],
    warnings: warningsOn(saved),
    names: namesOf(battle),
  };
}

function onBackup(backup: Backup): Report {
  const counts = {
    battles: backup.battles.length,
    armies: backup.armies.length,
    profiles: backup.profiles.length,
    importedProfiles: backup.importedProfiles.length,
    scenarios: backup.scenarios.length,
    houseRules: backup.houseRules.sets.length,
  };
  const made = new Date(backup.made).toISOString();
  return {
    result: { made, ...counts },
    lines: [
      `Backup made at ${made}.`,
      ...Object.entries(counts).map(([kind, count]) => `${ENGLISH.text(`backup.kind.${kind}`)}: ${count}`),
    ],
    warnings: backup.warnings,
  };
}
