/** Colonial squads in a spreadsheet. */
import { distinct } from "../../../formats/armies/army.ts";
import type { Layout } from "../../../formats/armies/layout.ts";
import type { Row } from "../../../formats/armies/row.ts";
import { artIn, COST_AND_RULES, costAndRulesIn } from "../../../formats/armies/rules-cell.ts";
import { sizeCell, sizeIn } from "../../../formats/armies/sizes.ts";
import { isNothing } from "../../../formats/armies/spelling.ts";
import { Vocabulary, vocabularyOf } from "../../../formats/armies/vocabulary.ts";
import { readDecimal } from "../../../formats/decimal.ts";
import { readLength } from "../../../formats/length.ts";
import type { FigureKind, Troop } from "../../../rules/battle/figure.ts";
import { type Name, phrase } from "../../../rules/phrase.ts";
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
    base: ["base size", "basetta", "peana"],
    ...COST_AND_RULES,
  },
  examples: { mountedOfficer: 1, private: 9, lancer: 2 },

  read({ squads: listed, warnings }, tables) {
    const reader = new TroopReader(tables);
    const squads = listed.map(({ name, members }) => ({
      name,
      members: members.map(({ row, count }) => {
        const troop = reader.troopIn(row);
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
      warnings: distinct([...warnings, ...leaderless]),
    };
  },

  write(troop, tables) {
    const { kind, art, base, profile, mount, crew = [] } = troop;
    const { troops, shield, skill, speed } = profileSchema.parse(profile);
    const { weapons, blade } = armsOf(troop, tables);
    const typeName = (carried: Troop): Name =>
      Object.values(tables.troops).find((type) => type.kind === carried.kind && type.art === carried.art)
        ?.name ?? carried.name;
    return {
      troops: `@sheet.troops.${troops}`,
      role: `@sheet.role.${kind}`,
      weapon: weapons,
      blade,
      shield: shield ? "@sheet.yes" : "",
      mount: mount && typeName(mount),
      crew: crew.map(typeName),
      art,
      skill: skill || undefined,
      speed: speed || undefined,
      base: sizeCell(base),
    };
  },
};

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
  readonly #troops: Readonly<Record<string, Troop>>;
  readonly #words: Readonly<Record<"weapons" | "blades" | "types" | "mounts" | "crew", Vocabulary>>;

  constructor(private readonly tables: Tables) {
    const typesThat = (suit: (type: TroopType) => boolean): Vocabulary =>
      vocabularyOf(Object.fromEntries(Object.entries(tables.troops).filter(([, type]) => suit(type))));
    this.#troops = troopsOf(tables);
    this.#words = {
      weapons: vocabularyOf(tables.weapons, OTHER_NAMES),
      blades: vocabularyOf(tables.blades, OTHER_NAMES),
      types: vocabularyOf(tables.troops),
      mounts: typesThat(({ kind, seats }) => kind === "mount" && seats > 0),
      crew: typesThat(({ kind, mount }) => (kind === "figure" || kind === "leader") && mount === null),
    };
  }

  troopIn(row: Row): Troop {
    const name = row.name("name");
    if (name === "") throw row.fault("name", "empty");
    const kind = row.choice("role", ROLES) ?? "figure";
    const isAnimal = kind === "mount" || kind === "elephant";
    const troops = row.choice("troops", QUALITIES) ?? (isAnimal ? "irregular" : undefined);
    if (!troops) throw row.fault("troops", "needed", { choices: QUALITIES.names });

    const weapons = row.choices("weapon", this.#words.weapons);
    if (weapons.length > MAX_WEAPONS)
      throw row.fault("weapon", "beyondLimit", { why: phrase("tableFault.tooMany", { limit: MAX_WEAPONS }) });
    const blade = row.choice("blade", this.#words.blades) ?? null;
    const arms = { troops, weapons, blade, shield: row.yes("shield") ?? false };
    const like = this.typeLike(row, kind, arms);
    const [skill, speed] = [ownNumberIn(row, "skill"), ownNumberIn(row, "speed")];
    const profile: Profile = { ...arms, skill, speed, seats: like?.seats ?? 0 };

    const mount = this.#troops[row.choice("mount", this.#words.mounts) ?? ""];
    if (mount && isAnimal) throw row.fault("mount", "notAllowed");
    const crew = row.choices("crew", this.#words.crew).flatMap((id) => this.#troops[id] ?? []);
    if (crew.length > (kind === "elephant" ? profile.seats : 0)) throw row.fault("crew", "notAllowed");

    const { foot, mounted, elephant } = this.tables.bases;
    const base =
      sizeIn(row, "base", 0.5, 50) ?? { figure: foot, leader: foot, mount: mounted, elephant }[kind];
    const art = artIn(row) || (like?.art ?? "");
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
