import type { Cell, Layout } from "../../../formats/armies/layout.ts";
import type { Row } from "../../../formats/armies/row.ts";
import { artIn, COST_AND_RULES, costAndRulesIn } from "../../../formats/armies/rules-cell.ts";
import { sizeCell, sizeIn } from "../../../formats/armies/sizes.ts";
import { isNothing } from "../../../formats/armies/spelling.ts";
import { Vocabulary, vocabularyOf } from "../../../formats/armies/vocabulary.ts";
import type { Troop } from "../../../rules/battle/figure.ts";
import { TERROR } from "../../../rules/special/shipped-rules.ts";
import { withRulesAdded } from "../../../rules/special/special-rule.ts";
import { profileSchema } from "../rules/profile.ts";
import { heroic } from "../rules/ruleset.ts";
import { KIT, type Tables } from "../rules/tables.ts";
import { readDecimal } from "../../../formats/decimal.ts";
import { mayBeInches, readStat, STAT_NAMES, STATS, type Stats, type Unit } from "./characteristics.ts";
import type { ListedFigure, ListEntry } from "./list.ts";
import { recruit } from "./recruit.ts";

type TroopType = Tables["troops"][string];

const ROLES = new Vocabulary({
  hero: ["@sheet.role.hero", "@sheet.role.leader"],
  warrior: ["@sheet.role.warrior", "@sheet.role.figure"],
});

export const HEROIC_LAYOUT: Layout<Tables> = {
  ruleset: heroic,
  columns: {
    role: ["rank", "kind", "grado", "rango", "papel"],
    ...STAT_NAMES,
    weapons: ["weapon", "arma"],
    gear: ["wargear", "equipment", "options", "opzioni", "opciones"],
    powers: ["spells", "magic", "incantesimi", "hechizos"],
    mount: ["cavalcatura", "montura"],
    mountProfile: [],
    shots: [],
    terrifying: ["terror", "terrore"],
    ruthless: [],
    base: ["base size", "basetta", "peana"],
    height: [],
    art: [],
    ...COST_AND_RULES,
  },
  readOnly: ["terrifying"],
  examples: { captain: 1, spearman: 6, archer: 4, knight: 2 },

  read({ squads, warnings }, tables, book) {
    const types = vocabularyOf(tables.troops);
    const warbands = squads.map(({ name, members }) => ({
      name,
      members: members.map(({ row, count }) => entryIn(row, count, tables, types)),
    }));
    return recruit({ warbands, warnings }, tables, book);
  },

  write({ kind, art, base, profile: stored, mount }, tables) {
    const profile = profileSchema.parse(stored);
    const kit = KIT.map((list): [string, Cell] => [
      list,
      profile[list].map((id) => tables[list][id]?.name ?? id),
    ]);
    return {
      ...profile,
      ...Object.fromEntries(kit),
      role: kind === "leader" ? "@sheet.role.hero" : "@sheet.role.warrior",
      ruthless: profile.ruthless ? "@sheet.yes" : "",
      mount: mount?.name,
      mountProfile:
        mount && !Object.values(tables.troops).some(({ name }) => name === mount.name) ? lineOf(mount) : "",
      move: mayBeInches(String(profile.move)) ? `${profile.move} cm` : profile.move,
      base: sizeCell(base),
      height: sizeCell(profile.height),
      art,
    };
  },
};

/** A mount's numbers share one cell, in the order of the columns. */
const MOUNT_STATS = STATS.slice(0, STATS.indexOf("might"));

function lineOf(mount: Troop): string {
  const profile = profileSchema.parse(mount.profile);
  return MOUNT_STATS.map((stat) => profile[stat]).join(" ");
}

function entryIn(row: Row, count: number, tables: Tables, types: Vocabulary): ListEntry {
  const name = row.name("name");
  if (name === "") throw row.fault("name", "empty");
  const role = row.choice("role", ROLES);
  const shots = row.checked("shots", profileSchema.shape.shots, row.whole("shots"));
  const costAndRules = costAndRulesIn(row);
  return {
    name,
    count,
    hero: role && role === "hero",
    stats: statsIn(row, tables),
    options: KIT.map((list) => row.text(list)),
    mount: mountIn(row, tables, tables.troops[types.find(row.text("mount")) ?? ""]),
    traits: { shots, ruthless: row.yes("ruthless") },
    base: sizeIn(row, "base", 0.5, 50),
    height: sizeIn(row, "height", 0.1, 100),
    art: artIn(row) || undefined,
    ...costAndRules,
    ...(row.yes("terrifying") && { rules: withRulesAdded(costAndRules.rules, [TERROR]) }),
  };
}

function statsIn(row: Row, tables: Tables): Stats {
  const heading = row.heading("move") ?? "";
  const stated: Unit | undefined = /\bcm\b/i.test(heading)
    ? "cm"
    : /["”]|\bin\b|inch|pollici|pulgadas/i.test(heading)
      ? "inches"
      : undefined;
  if (!stated && mayBeInches(row.text("move"))) throw row.fault("move", "inchesOrCm");

  return STATS.filter((stat) => !["", "?"].includes(row.text(stat))).reduce<Stats>((stats, stat) => {
    const read = readStat(stat, row.text(stat), stated ?? "cm", tables);
    if (read) return { ...stats, ...read };
    row.checked<unknown>(stat, profileSchema.shape[stat], readDecimal(row.text(stat)));
    throw row.fault(stat, "notAllowed");
  }, {});
}

function mountIn(row: Row, tables: Tables, shipped: TroopType | undefined): ListedFigure | undefined {
  if (isNothing(row.text("mount"))) return undefined;
  const cells = row.text("mountProfile").split(" ");
  if (row.text("mountProfile") === "") {
    if (shipped?.kind !== "mount") return { name: row.name("mount"), stats: {} };
    const { name, base, height } = shipped;
    return { name, base, height, stats: Object.fromEntries(STATS.map((stat) => [stat, shipped[stat]])) };
  }
  const read = MOUNT_STATS.map((stat, index) => readStat(stat, cells[index] ?? "", "cm", tables));
  if (cells.length > read.length || read.includes(undefined)) throw row.fault("mountProfile", "mountProfile");
  return { name: row.name("mount"), stats: read.reduce<Stats>((stats, each) => ({ ...stats, ...each }), {}) };
}
