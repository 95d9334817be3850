import { distinct, isSameTroop } from "../../../formats/armies/army.ts";
import { kitCell, kitVocabulary, statedId } from "../../../formats/armies/kit-cell.ts";
import {
  hasNumbers,
  keyOf,
  type ListedProfile,
  type ProfileBook,
} from "../../../formats/armies/profile-book.ts";
import type { Cell, Layout } from "../../../formats/armies/layout.ts";
import type { Row } from "../../../formats/armies/row.ts";
import {
  artIn,
  COST_AND_RULES,
  costAndRulesIn,
  shippedRuleNamed,
} from "../../../formats/armies/rules-cell.ts";
import { sizeCell, sizeIn } from "../../../formats/armies/sizes.ts";
import { isNothing } from "../../../formats/armies/spelling.ts";
import { Vocabulary, vocabularyOf } from "../../../formats/armies/vocabulary.ts";
import type { FigureKind, Troop } from "../../../rules/battle/figure.ts";
import { TERROR } from "../../../rules/special/shipped-rules.ts";
import { withRulesAdded } from "../../../rules/special/special-rule.ts";
import { type Profile, profileSchema } from "../rules/profile.ts";
import { heroic } from "../rules/ruleset.ts";
import { KIT, type Tables } from "../rules/tables.ts";
import { troopsOf } from "../rules/troops.ts";
import { readDecimal } from "../../../formats/decimal.ts";
import { mayBeInches, readStat, STAT_NAMES, STATS, type Stats, type Unit } from "./characteristics.ts";
import { correctedEntry, type ListedFigure, type ListEntry } from "./list.ts";
import { recruit } from "./recruit.ts";
import { withStandardKit } from "./sheet-profiles.ts";
import { isHandWeapon, Wargear } from "./wargear.ts";

const ROLES = new Vocabulary<FigureKind>({
  leader: ["@sheet.role.hero", "@sheet.role.leader"],
  figure: ["@sheet.role.warrior", "@sheet.role.figure"],
  mount: ["@sheet.role.mount"],
  elephant: ["@sheet.role.elephant"],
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
  optional: ["terrifying"],
  examples: { captain: 1, spearman: 6, archer: 4, knight: 2 },

  recognises(tables, book) {
    const wargear = new Wargear(tables);
    return (text) =>
      isHandWeapon(text) ||
      (wargear.find(text) ?? ROLES.find(text) ?? book.find(text) ?? book.findPlural(text)) !== undefined;
  },

  read({ squads, warnings, title }, tables, book) {
    const troops = title ? { ...tables.troops, ...heroic.tables.troops } : tables.troops;
    const reader = new EntryReader({ ...tables, troops }, book);
    // Mounts and crews are made first, and do not count as figures.
    const joined = squads.flatMap(({ members }) =>
      members.flatMap(({ mount, crew }) => [
        ...(mount ? [{ row: mount, entry: reader.entryIn(mount, 0, "mount") }] : []),
        ...crew.map((row) => ({ row, entry: reader.entryIn(row, 0) })),
      ]),
    );
    const members = joined.map(({ entry }) => entry);
    const made = recruit({ warbands: [{ name: "", members }], warnings: [] }, tables, book);
    const troopAt = new Map(joined.map(({ row }, index) => [row, made.squads[0]?.members[index]?.troop]));

    const warbands = squads.map(({ name, members }) => ({
      name,
      members: members.map(({ row, count, mount, crew }) => {
        const entry = correctedEntry(reader.entryIn(row, count), row.correction, book);
        const stated = {
          ...entry.stated,
          ...(mount && { mount: troopAt.get(mount) }),
          ...(crew.length > 0 && { crew: crew.flatMap((each) => troopAt.get(each) ?? []) }),
        };
        return { ...entry, stated };
      }),
    }));
    const army = recruit({ warbands, warnings }, tables, book);
    const wanted = new Map([...made.wanted, ...army.wanted].map((each) => [keyOf(each.name), each]));
    return {
      ...army,
      profiles: withStandardKit(
        [...made.profiles, ...army.profiles].filter((profile) => reader.mayKeep(profile)),
        // A row whose mount is not yet known has no troop, but it has its cost.
        army.squads.flatMap(({ members }, squad) =>
          members.map((each, place) => ({ ...each, points: warbands[squad]?.members[place]?.points })),
        ),
        [...members, ...warbands.flatMap((warband) => warband.members)],
      ),
      wanted: [...wanted.values()],
      warnings: distinct([...army.warnings, ...made.warnings]),
    };
  },

  write({ kind, base, profile: stored, mount }, tables, words) {
    const { weapons, gear, powers, ruthless, ...numbers } = profileSchema.parse(stored);
    const kit = KIT.map((list): [string, Cell] => [
      list,
      kitCell({ weapons, gear, powers }[list], tables[list], heroic.tables[list], words),
    ]);
    const isUsual = (troop: Troop): boolean =>
      [heroic.tables, tables].every((each) =>
        Object.values(troopsOf(each)).some((type) => isSameTroop(type, troop)),
      );
    const role = { leader: "hero", figure: "warrior", mount: "mount", elephant: "elephant" }[kind];
    return {
      ...numbers,
      ...Object.fromEntries(kit),
      role: words.name(`@sheet.role.${role}`),
      ruthless: ruthless ? words.name("@sheet.yes") : "",
      mount: mount?.kind === "mount" && isUsual(mount) ? words.name(mount.name) : "",
      move: mayBeInches(numbers.move.toFixed(9)) ? `${Number(numbers.move.toFixed(9))} cm` : numbers.move,
      base: sizeCell(base),
      height: sizeCell(numbers.height),
    };
  },
};

/** A mount's numbers share one cell, in the order of the columns. */
const MOUNT_STATS = STATS.slice(0, STATS.indexOf("might"));

/** A row with all of these filled in, as an export has them, is a whole figure: no kept profile adds to it. */
const WHOLE_ROW = [...STATS, "base", "height", "art"];

class EntryReader {
  readonly #types: Vocabulary;
  readonly #troops: Readonly<Record<string, Troop>>;
  readonly #kit: readonly (readonly [(typeof KIT)[number], Vocabulary])[];
  readonly #wholeNames = new Set<string>();

  constructor(
    private readonly tables: Tables,
    private readonly book: ProfileBook,
  ) {
    this.#types = vocabularyOf(tables.troops);
    this.#troops = troopsOf(tables);
    this.#kit = KIT.map((list) => [list, kitVocabulary(tables[list], heroic.tables[list])]);
  }

  entryIn(row: Row, count: number, usualKind?: FigureKind): ListEntry {
    const name = row.figureName();
    const kind = row.choice("role", ROLES) ?? usualKind;
    const shots = row.checked("shots", profileSchema.shape.shots, row.whole("shots"));
    const { points, rules: listed = [] } = costAndRulesIn(row);
    const rules = row.yes("terrifying") ? withRulesAdded(listed, [TERROR]) : listed;
    const isWhole = WHOLE_ROW.every((column) => row.text(column) !== "");
    if (isWhole) this.#wholeNames.add(keyOf(name)).add(keyOf(row.name("mount")));
    const own = new Set(rules.map((rule) => keyOf(rule.name)));
    const kept = isWhole ? [] : this.book.find(name)?.rules;
    const described = kept?.filter((each) => !own.has(keyOf(shippedRuleNamed(each)?.name ?? each)));
    const kit = isWhole ? this.kitIn(row) : undefined;
    const type = row.text("mountProfile") === "" ? this.#types.find(row.text("mount")) : undefined;
    const mount = this.#troops[type ?? ""]?.kind === "mount" ? this.#troops[type ?? ""] : undefined;
    const horse = kind === "mount" ? heroic.tables.troops.warhorse : undefined;
    return {
      name,
      count,
      hero: kind && kind === "leader",
      stats: statsIn(row, this.tables),
      ...(kit ? { options: [] } : optionsIn(row)),
      mount: mount ? undefined : mountIn(row, this.tables),
      traits: { shots, ruthless: row.yes("ruthless"), ...kit },
      base: sizeIn(row, "base", 0.5, 50) ?? horse?.base,
      height: sizeIn(row, "height", Number.MIN_VALUE, 100) ?? horse?.height,
      art: artIn(row) ?? horse?.art,
      points,
      rules,
      ...(described && { described: described.map((each) => ({ name: each })) }),
      stated: { ...(kind && { kind }), ...(mount && { mount }) },
    };
  }

  /** A whole figure's numbers may include its armour, and a catalogue's profile says more than a row. */
  mayKeep({ name, stats }: ListedProfile): boolean {
    const kept = this.book.find(name);
    if (!kept || !hasNumbers(kept)) return keyOf(name) !== "";
    const losesNumbers = MOUNT_STATS.some(
      (stat) => kept.stats[stat] !== undefined && stats[stat] === undefined,
    );
    return !this.#wholeNames.has(keyOf(name)) && !kept.rules?.length && !losesNumbers;
  }

  /** Returns undefined if any item is not plainly one of its column's, and so must be read as a list's option. */
  private kitIn(row: Row): Pick<Profile, (typeof KIT)[number]> | undefined {
    const kit: Record<(typeof KIT)[number], string[]> = { weapons: [], gear: [], powers: [] };
    for (const [list, vocabulary] of this.#kit) {
      for (const item of row.text(list).split(/[,;]/)) {
        const id = statedId(item) ?? vocabulary.find(item);
        if (id !== undefined) kit[list].push(id);
        else if (!isNothing(item.trim())) return undefined;
      }
      row.checked(list, profileSchema.shape[list], kit[list]);
    }
    return kit;
  }
}

/** An item with an id is that item, whatever the tables. The others are read as a list's options. */
function optionsIn(row: Row): Pick<ListEntry, "options" | "kit"> {
  const itemsIn = (list: string): string[] => row.text(list).split(/(?<=[,;])/);
  const idOf = (item: string): string | undefined => statedId(item.replace(/[,;]$/, ""));
  const idsIn = (list: (typeof KIT)[number]): readonly string[] =>
    row.checked(
      list,
      profileSchema.shape[list],
      itemsIn(list).flatMap((item) => idOf(item) ?? []),
    );
  return {
    options: KIT.map((list) =>
      itemsIn(list)
        .filter((item) => idOf(item) === undefined)
        .join(""),
    ),
    kit: { weapons: idsIn("weapons"), gear: idsIn("gear"), powers: idsIn("powers") },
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

function mountIn(row: Row, tables: Tables): ListedFigure | undefined {
  if (isNothing(row.text("mount"))) return undefined;
  const cells = row.text("mountProfile").split(" ");
  if (row.text("mountProfile") === "") return { name: row.name("mount"), stats: {} };
  const read = MOUNT_STATS.map((stat, index) => readStat(stat, cells[index] ?? "", "cm", tables));
  if (cells.length > read.length || read.includes(undefined)) throw row.fault("mountProfile", "mountProfile");
  return { name: row.name("mount"), stats: read.reduce<Stats>((stats, each) => ({ ...stats, ...each }), {}) };
}
