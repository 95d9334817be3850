/** Colonial squads in a spreadsheet. */
import { distinct, isSameTroop } from "../../../formats/armies/army.ts";
import { kitCell, kitVocabulary } from "../../../formats/armies/kit-cell.ts";
import type { Layout, SheetMember } from "../../../formats/armies/layout.ts";
import { type Row, YES_OR_NO } from "../../../formats/armies/row.ts";
import { artIn, COST_AND_RULES, costAndRulesIn } from "../../../formats/armies/rules-cell.ts";
import { sizeCell, sizeIn } from "../../../formats/armies/sizes.ts";
import { isNothing } from "../../../formats/armies/spelling.ts";
import { Vocabulary, vocabularyOf } from "../../../formats/armies/vocabulary.ts";
import { readDecimal } from "../../../formats/decimal.ts";
import { readLength } from "../../../formats/length.ts";
import type { FigureKind, Troop } from "../../../rules/battle/figure.ts";
import { type Name, type Phrase, phrase } from "../../../rules/phrase.ts";
import { colonial } from "../rules/ruleset.ts";
import { type Profile, profileSchema } from "../rules/state.ts";
import { entryOf, type Tables, type TroopType } from "../rules/tables.ts";
import { troopsOf } from "../rules/troops.ts";

const QUALITIES = new Vocabulary({
  regular: ["@sheet.troops.regular", "regolare", "regulares"],
  irregular: ["@sheet.troops.irregular", "irregolare", "irregulares"],
  native: ["@sheet.troops.native", "indigeno", "indigena", "nativi", "nativo", "nativa"],
});

const ROLES = new Vocabulary<FigureKind>({
  figure: [
    "@sheet.role.figure",
    "@sheet.role.warrior",
    "soldier",
    "trooper",
    "soldato",
    "soldado",
    "miniatura",
  ],
  leader: ["@sheet.role.leader", "officer", "commander", "comandante", "ufficiale", "líder", "oficial"],
  mount: ["@sheet.role.mount"],
  elephant: ["@sheet.role.elephant"],
});

const OTHER_NAMES = {
  rifle: ["fucile", "fusil"],
  musket: ["moschetto", "mosquete"],
  revolver: ["pistol", "pistola", "rivoltella"],
  javelin: ["giavellotti"],
  stone: ["sasso", "sassi", "pietre"],
  sword: ["sabre", "saber", "spada", "espada"],
  knife: ["dagger", "pugnale", "puñal", "daga"],
  assegai: ["assegaai", "zagaglia"],
};

const MAX_WEAPONS = 6;

export const COLONIAL_LAYOUT: Layout<Tables> = {
  ruleset: colonial,
  columns: {
    troops: ["troop type", "quality", "class", "truppa", "tropa"],
    role: ["rank", "kind", "grado", "rango", "papel"],
    weapon: ["weapons", "firearm", "armi", "arma da fuoco", "arma de fuego"],
    blade: ["melee weapon", "hand weapon", "lama", "hoja"],
    shield: [],
    mount: ["cavalcatura", "montura"],
    crew: [],
    art: [],
    skill: [],
    speed: [],
    seats: [],
    base: ["base size", "basetta", "peana"],
    ...COST_AND_RULES,
  },
  vague: { type: "troops", tipo: "troops" },
  optional: ["seats"],
  examples: { mountedOfficer: 1, private: 9, lancer: 2 },

  recognises({ weapons, blades }) {
    const known = [QUALITIES, ROLES, vocabularyOf(weapons, OTHER_NAMES), vocabularyOf(blades, OTHER_NAMES)];
    return (text) => known.some((words) => words.find(text) !== undefined);
  },

  read({ squads: listed, warnings, title }, tables) {
    const { bases, troops } = colonial.tables;
    const reader = new TroopReader(
      title ? { ...tables, bases, troops: { ...tables.troops, ...troops } } : tables,
    );
    const squads = listed.map(({ name, members }) => ({
      name,
      members: members.map((member) => {
        const [troop, { count }] = [reader.wholeTroopIn(member), member];
        const { weapons, blade } = armsOf(troop, tables);
        return { name: troop.name, count, carries: [...weapons, ...blade], troop };
      }),
    }));
    const leaderless = squads
      .filter(({ members }) => !members.some(({ troop }) => troop.kind === "leader"))
      .map(({ name }) => phrase("import.warning.noLeader", { name }));
    return {
      ruleset: colonial,
      squads: squads.map((squad) => ({
        ...squad,
        camp: squad.members.every(({ troop }) => isNative(troop)) ? "native" : "other",
      })),
      profiles: [],
      wanted: [],
      warnings: distinct([...warnings, ...reader.warnings, ...leaderless]),
    };
  },

  write({ kind, base, profile, mount, crew = [] }, tables, words) {
    const { troops, weapons, blade, shield, skill, speed, seats } = profileSchema.parse(profile);
    const shipped = colonial.tables;
    const isUsual = (troop: Troop, suits: (type: TroopType) => boolean): boolean =>
      Object.entries(shipped.troops).some(
        ([id, type]) =>
          type.name === troop.name &&
          suits(type) &&
          [shipped, tables].every((each) => isSameTroop(troopsOf(each)[id], troop)),
      );
    const hasUsualCrew =
      kind === "elephant" && crew.length <= seats && crew.every((each) => isUsual(each, isCrew));
    return {
      troops: words.name(`@sheet.troops.${troops}`),
      role: words.name(`@sheet.role.${kind}`),
      weapon: kitCell(weapons, tables.weapons, shipped.weapons, words),
      blade: kitCell(blade === null ? [] : [blade], tables.blades, shipped.blades, words),
      shield: shield ? words.name("@sheet.yes") : "",
      mount: mount && !isAnimal(kind) && isUsual(mount, isRidden) ? words.name(mount.name) : "",
      crew: hasUsualCrew ? crew.map(({ name }) => words.name(name)).join(", ") : "",
      skill: skill || undefined,
      speed: speed || undefined,
      seats: isAnimal(kind) || seats > 0 ? seats : undefined,
      base: sizeCell(base),
    };
  },
};

function isAnimal(kind: FigureKind): boolean {
  return kind === "mount" || kind === "elephant";
}

function isRidden({ kind, seats }: TroopType): boolean {
  return kind === "mount" && seats > 0;
}

function isCrew({ kind, mount }: TroopType): boolean {
  return !isAnimal(kind) && mount === null;
}

function isNative({ profile }: Troop): boolean {
  return profileSchema.parse(profile).troops === "native";
}

function armsOf({ profile }: Troop, tables: Tables): Record<"weapons" | "blade", Name[]> {
  const { weapons, blade } = profileSchema.parse(profile);
  return {
    weapons: weapons.map((id) => entryOf(tables.weapons, id)?.name ?? id),
    blade: blade === null ? [] : [entryOf(tables.blades, blade)?.name ?? blade],
  };
}

function ownNumberIn(row: Row, column: "skill" | "speed"): number {
  const text = row.text(column).replace("−", "-");
  const readNumber = column === "speed" ? readLength : readDecimal;
  return row.checked(column, profileSchema.shape[column], isNothing(text) ? 0 : readNumber(text));
}

class TroopReader {
  readonly warnings: Phrase[] = [];
  readonly #troops: Readonly<Record<string, Troop>>;
  readonly #words: Readonly<Record<"weapons" | "blades" | "types" | "mounts" | "crew", Vocabulary>>;

  constructor(private readonly tables: Tables) {
    const typesThat = (suit: (type: TroopType) => boolean): Vocabulary =>
      vocabularyOf(Object.fromEntries(Object.entries(tables.troops).filter(([, type]) => suit(type))));
    this.#troops = troopsOf(tables);
    this.#words = {
      weapons: kitVocabulary(tables.weapons, colonial.tables.weapons, OTHER_NAMES),
      blades: kitVocabulary(tables.blades, colonial.tables.blades, OTHER_NAMES),
      types: vocabularyOf(tables.troops),
      mounts: typesThat(isRidden),
      crew: typesThat(isCrew),
    };
  }

  wholeTroopIn({ row, mount, crew }: SheetMember): Troop {
    return {
      ...this.troopIn(row),
      ...(mount && { mount: this.troopIn(mount, "mount") }),
      ...(crew.length > 0 && { crew: crew.map((each) => this.troopIn(each)) }),
    };
  }

  private troopIn(row: Row, usualKind: FigureKind = "figure"): Troop {
    const name = row.correction?.name ?? row.figureName();
    const kind =
      row.choice("role", ROLES, "one", row.text("role") || (ROLES.find(row.text("troops")) ?? "")) ??
      usualKind;
    const troops = isAnimal(kind)
      ? (row.choice("troops", QUALITIES) ?? "irregular")
      : row.needed("troops", QUALITIES);

    const { weapons, blade } = this.armsIn(row);
    if (weapons.length > MAX_WEAPONS)
      throw row.fault("weapon", "beyondLimit", { why: phrase("tableFault.tooMany", { limit: MAX_WEAPONS }) });

    const arms = { troops, weapons, blade, shield: row.yes("shield") ?? false };
    const like = this.typeLike(row, kind, arms);
    const [skill, speed] = [ownNumberIn(row, "skill"), ownNumberIn(row, "speed")];
    const seats = row.checked("seats", profileSchema.shape.seats, row.whole("seats") ?? like?.seats);
    const profile: Profile = { ...arms, skill, speed, seats };

    const mount = this.mountIn(row);
    if (mount && isAnimal(kind)) throw row.fault("mount", "notAllowed");
    const mayHaveCrew = kind === "elephant" || row.text("crew") !== "";
    const crew = (mayHaveCrew ? row.choices("crew", this.#words.crew) : []).flatMap(
      (id) => this.#troops[id] ?? [],
    );
    if (crew.length > (kind === "elephant" ? profile.seats : 0)) throw row.fault("crew", "notAllowed");

    const { foot, mounted, elephant } = this.tables.bases;
    const base =
      sizeIn(row, "base", 0.5, 50) ?? { figure: foot, leader: foot, mount: mounted, elephant }[kind];
    const art = artIn(row) ?? like?.art ?? "";
    return {
      name,
      kind,
      art,
      base,
      profile,
      ...costAndRulesIn(row),
      ...(mount && { mount }),
      ...(crew.length > 0 && { crew }),
    };
  }

  /** A blade may be listed among the weapons. A second one is in doubt until a player has picked the blade. */
  private armsIn(row: Row): Pick<Profile, "weapons" | "blade"> {
    const { weapons, blades } = this.#words;
    const items = row.items("weapon", weapons);
    const strays = items.filter((item) => !weapons.find(item) && blades.find(item));
    const blade = row.kit("blade", blades, row.text("blade") || (strays[0] ?? "")) ?? null;
    const taken = strays.filter((item) => blades.find(item) === blade || row.correction?.picks?.blade);
    return {
      weapons: row.choices(
        "weapon",
        weapons,
        items.filter((item) => !taken.includes(item)),
      ),
      blade,
    };
  }

  /** A name that is no troop type is the animal's own, and it has the numbers of the usual mount. */
  private mountIn(row: Row): Troop | undefined {
    const { types, mounts } = this.#words;
    const [text, usual] = [row.text("mount"), this.#troops[mounts.ids[0] ?? ""]];
    const isOwnName = /^\p{L}/u.test(text) && !isNothing(text) && !types.find(text) && !YES_OR_NO.find(text);
    if (!usual || !isOwnName || row.correction?.picks?.mount)
      return this.#troops[row.choice("mount", mounts) ?? ""];
    const name = row.name("mount");
    this.warnings.push(row.inCell("mount", phrase("import.warning.takenFor", { name, profile: usual.name })));
    row.choice("mount", mounts, "oneOrNone", mounts.ids[0]);
    return { ...usual, name };
  }

  /** The most similar troop type, which supplies the default art and an animal's seats. */
  private typeLike(
    row: Row,
    kind: FigureKind,
    arms: Omit<Profile, "seats" | "skill" | "speed">,
  ): TroopType | undefined {
    const named = entryOf(this.tables.troops, this.#words.types.find(row.text("name")));
    const likeness = (type: TroopType): number =>
      [
        type.art === row.text("art"),
        type.troops === arms.troops,
        type === named,
        type.blade === arms.blade,
        type.weapons[0] === arms.weapons[0],
      ].reduce((score, alike) => score * 2 + Number(alike), 0);
    return Object.values(this.tables.troops)
      .filter((type) => type.kind === kind)
      .sort((a, b) => likeness(b) - likeness(a))[0];
  }
}
