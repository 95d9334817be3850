/** Turns a list's names and options into troops. A missing stat is asked for, never guessed. */
import { type Army, distinct, figuresIn, type Members } from "../../../formats/armies/army.ts";
import {
  hasNumbers,
  type ListedProfile,
  type ProfileBook,
  type WantedProfile,
} from "../../../formats/armies/profile-book.ts";
import { shippedRuleNamed } from "../../../formats/armies/rules-cell.ts";
import { spelling } from "../../../formats/armies/spelling.ts";
import { checkCount } from "../../../formats/limits.ts";
import type { Troop } from "../../../rules/battle/figure.ts";
import { type Phrase, phrase, applicablePhrases } from "../../../rules/phrase.ts";
import { reminder, type SpecialRule, withRulesAdded } from "../../../rules/special/special-rule.ts";
import { profileSchema } from "../rules/profile.ts";
import { heroic } from "../rules/ruleset.ts";
import { KIT, type Tables } from "../rules/tables.ts";
import { troopsOf } from "../rules/troops.ts";
import { CHARACTERISTICS, isAllowed, isHero, NO_SHOOTING, STATS } from "./characteristics.ts";
import type { ArmyList, Described, ListedFigure, ListEntry } from "./list.ts";
import {
  canRide,
  isMount,
  isMountName,
  isOnFoot,
  isPlainHorse,
  keptHorse,
  replacesMount,
  shippedMount,
  singular,
  upgraded,
} from "./mounts.ts";
import { picksFrom } from "./picks.ts";
import { costInSheet, withSheetTraits } from "./sheet-profiles.ts";
import { isArmour, isHandWeapon, isSameFigureName, type KitList, Wargear, withoutRemark } from "./wargear.ts";

type Kit = Record<KitList, readonly string[]>;
type Numbers = Partial<Record<string, number>>;

interface Equipped {
  readonly kept: ListedProfile | undefined;
  readonly kit: Kit;
  readonly numbers: Numbers;
  readonly ridden: ListedFigure | undefined;
  readonly rules: readonly SpecialRule[];
}

/** No list gives the size of a miniature, so it has the usual one. */
const USUAL_SIZE = {
  foot: { base: 2.5, height: 3 },
  mount: { base: 4, height: 5 },
  monster: { base: 6, height: 7 },
} as const;

const NO_HERO = { might: 0, will: 0, fate: 0 } as const;
const MAX_OF_A_KIND = 20;

const ART_BY_KIT = {
  banner: "bannerman",
  pike: "pikeman",
  spear: "spearman",
  lance: "knight",
  twoHanded: "axeman",
};

export function recruit(
  { warbands, warnings, points, figures }: ArmyList,
  tables: Tables,
  book: ProfileBook,
): Army {
  const read = figuresIn(warbands);
  checkCount(read, "figures");
  const miscount = applicablePhrases(
    figures !== undefined && figures !== read && phrase("import.warning.miscount", { stated: figures, read }),
  );
  const recruiter = new Recruiter(tables, book);
  const squads = warbands.map(({ name, members }) => ({
    name,
    members: members.map((entry) => recruiter.membersOf(entry)),
  }));
  const wanted = [...recruiter.wanted.values()];
  const profiles = warbands
    .flatMap(({ members }) => members.flatMap((entry) => (entry.mount ? [entry, entry.mount] : entry)))
    .filter(
      (figure) =>
        hasOwnProfile(figure) && !figure.name.startsWith("@") && mayReplace(figure, book.find(figure.name)),
    )
    .map(({ name, stats }) => ({ name, stats, wargear: [], effects: [] }));
  return {
    ruleset: heroic,
    characteristics: CHARACTERISTICS,
    squads,
    profiles,
    wanted,
    points,
    warnings: distinct([...miscount, ...warnings, ...recruiter.warnings]),
  };
}

function hasOwnProfile({ stats }: ListedFigure): boolean {
  return stats.defence !== undefined;
}

/** A list's profile has no wargear or effects, so it replaces none that has. A sheet's row replaces a sheet's. */
function mayReplace(figure: ListedFigure, kept: ListedProfile | undefined): boolean {
  if (kept?.sheet) return "stated" in figure;
  return !kept || kept.wargear.length + kept.effects.length === 0;
}

class Recruiter {
  readonly wanted = new Map<string, WantedProfile>();
  readonly warnings: Phrase[] = [];
  readonly #wargear: Wargear;
  readonly #picksOf: ReturnType<typeof picksFrom>;

  constructor(
    private readonly tables: Tables,
    private readonly book: ProfileBook,
  ) {
    this.#wargear = new Wargear(tables);
    this.#picksOf = picksFrom(tables, book);
  }

  membersOf(listed: ListEntry): Members {
    const { name, count, stated } = listed;
    const earlier = this.warnings.length;
    const kept = this.keptFor(listed);
    const entry = hasOwnProfile(listed) ? listed : withSheetTraits(listed, kept);
    const equipped = this.equip(entry, kept);
    const { kit, numbers, ridden } = equipped;
    // An engine or an animal may head a warband, but that does not make it a hero.
    const isPlaced = !stated?.kind && !entry.picks?.role && numbers.move !== undefined;
    const hero =
      isPlaced && !canRide({ name, stats: numbers }) ? isHero(numbers) : (entry.hero ?? isHero(numbers));
    const troop = this.troopOf(entry, equipped, hero);
    const carries = KIT.flatMap((list) => kit[list].map((id) => this.tables[list][id]?.name ?? id));
    const picks = this.#picksOf({
      ...kit,
      profile: hasOwnProfile(entry) ? undefined : kept?.name,
      kind: stated?.kind ?? (hero ? "leader" : "figure"),
      mount: (stated?.mount ?? ridden)?.name,
    });
    return { name, count, carries, troop, picks, notes: distinct(this.warnings.slice(earlier)) };
  }

  private troopOf(
    entry: ListEntry,
    { kept, kit, numbers, ridden, rules: all }: Equipped,
    hero: boolean,
  ): Troop | undefined {
    const whole = this.complete(entry.profile ?? entry.name, numbers, hero, kit.weapons.length > 0);
    const mount = ridden && this.mountOf(ridden);
    if (!whole || (ridden && !mount)) return undefined;

    const isMonster = entry.base === undefined && (whole.strength ?? 0) >= 6 && (whole.wounds ?? 0) >= 3;
    const usual = isMonster ? USUAL_SIZE.monster : USUAL_SIZE.foot;
    const { base = usual.base, height = usual.height } = entry;
    const items = [...KIT.flatMap((list) => kit[list]), ...(ridden ? [ridden.name] : [])];
    const { points = hasOwnProfile(entry) ? undefined : costInSheet(kept, items) } = entry;
    if (isMonster && whole.move !== 0)
      this.warnings.push(phrase("import.warning.monster", { name: entry.name, base }));
    const rules = withRulesAdded(entry.rules, all);
    const profile = profileSchema.parse({ ...whole, ...entry.traits, ...kit, height });
    const art = entry.art ?? artOf(hero, kit);
    return {
      name: entry.name,
      kind: hero ? "leader" : "figure",
      art,
      base,
      profile,
      ...(rules.length > 0 && { rules }),
      ...(points !== undefined && { points }),
      ...entry.stated,
      ...(mount && !entry.stated?.mount && { mount }),
    };
  }

  private equip(entry: ListEntry, kept: ListedProfile | undefined): Equipped {
    // A warrior with a profile of its own does not become a hero by sharing one's name.
    const isWarrior = hasOwnProfile(entry) && entry.hero !== true;
    const numbers: Numbers = { ...kept?.stats, ...(isWarrior && NO_HERO) };
    const kit: Record<KitList, string[]> = { weapons: [], gear: [], powers: [] };
    for (const list of KIT) kit[list].push(...(entry.kit?.[list] ?? []));
    // A list that gives the whole profile has its whole kit too.
    const standard = hasOwnProfile(entry) ? [] : (kept?.wargear ?? []);
    const effectsOf = (item: string): ListedProfile["effects"] =>
      kept?.effects.filter(
        ({ option }) => spelling(withoutRemark(option)) === spelling(withoutRemark(item)),
      ) ?? [];
    // A shield that is always carried is in the catalogue's Defence already, unless a modifier adds it.
    const included = this.#wargear.itemsOf(standard).filter((item) => effectsOf(item).length === 0);
    if (numbers.defence !== undefined && !kept?.sheet) numbers.defence -= this.#wargear.defenceOf(included);
    const usual = hasOwnProfile(entry) ? undefined : kept?.sheet?.mount;
    let ridden = entry.mount ?? (usual === undefined ? undefined : { name: usual, stats: {} });
    const described: readonly Described[] = entry.described ?? kept?.rules?.map((name) => ({ name })) ?? [];
    const isKit = ({ name, missile }: Described): boolean =>
      missile !== undefined || this.#wargear.find(name) !== undefined;
    const items = this.#wargear
      .itemsOf([...standard, ...entry.options, ...described.filter(isKit).map(({ name }) => name)])
      .filter((item) => !entry.apart?.includes(item) && !isOnFoot(item));
    const { picks = {} } = entry;
    const isPicked = [...KIT, "mount"].some((column) => picks[column]);
    const rides = canRide({ name: entry.name, stats: { ...numbers, ...entry.stats } });
    const named = described.filter(
      (each) => !isKit(each) && !items.some((item) => isSameFigureName(item, each.name)),
    );
    for (const item of items) {
      const own = described.find((each) => isSameFigureName(each.name, item));
      const found = this.#wargear.find(item) ?? this.guess(entry, own ?? { name: item });
      const name = withoutRemark(item);
      const animal =
        this.book.find(name) ??
        (entry.count > 1 || isMountName(name) ? this.book.findPlural(name) : undefined) ??
        (isPlainHorse(name) ? keptHorse(this.book) : undefined);
      if (ridden && !animal && isPlainHorse(name)) continue;
      const effects = effectsOf(item);
      if (found && kit[found.list].length < MAX_OF_A_KIND) kit[found.list].push(found.id);
      else if (effects.length > 0) {
        for (const { stat, by } of effects) if (numbers[stat] !== undefined) numbers[stat] += by;
      } else if (
        rides &&
        !isSameFigureName(name, entry.name) &&
        (isMount(animal ?? { name, stats: {} }, this.tables) ||
          (!animal && replacesMount(item, entry.options)))
      ) {
        // What a catalogue always gives does not replace the mount that the list names.
        if (!entry.mount || !standard.includes(item))
          ridden = upgraded(ridden, { name: animal?.name ?? singular(name), stats: {} });
      }
      // Armour that is always worn, or that the list has counted, is in the Defence already.
      else if (isHandWeapon(item) || (isArmour(item) && (hasOwnProfile(entry) || standard.includes(item))))
        continue;
      else if (own ?? shippedRuleNamed(item)) named.push(own ?? { name: item });
      else if (!isPicked)
        this.warnings.push(phrase("import.warning.option", { name: entry.name, option: item }));
    }
    if (this.#wargear.itemsOf(entry.options).some(isOnFoot)) ridden = undefined;
    const carried = (list: KitList): readonly string[] => picks[list] ?? entry.traits?.[list] ?? kit[list];
    if (ridden && !picks.mount) ridden = this.orShipped(ridden);
    const [picked] = picks.mount ?? [];
    if (picks.mount && picked !== ridden?.name)
      ridden = picked === undefined ? undefined : { name: picked, stats: {} };
    return {
      kept,
      kit: { weapons: carried("weapons"), gear: carried("gear"), powers: carried("powers") },
      numbers: { ...numbers, ...entry.stats, ...(picks.role && !entry.hero && NO_HERO) },
      ridden,
      rules: this.rulesOf(entry, named),
    };
  }

  /** A mount that has no profile, of its own or kept, is the shipped one of its name. */
  private orShipped(mount: ListedFigure): ListedFigure {
    const { name } = mount;
    if (hasOwnProfile(mount) || hasNumbers(this.book.find(name))) return mount;
    const isPlain = isPlainHorse(name);
    const kept = isPlain ? keptHorse(this.book) : undefined;
    if (kept) return { ...mount, name: kept.name };
    const shipped = this.tables.troops[isPlain ? "warhorse" : (shippedMount(name) ?? "")];
    if (shipped?.kind !== "mount") return mount;
    if (isPlain) this.warnings.push(phrase("import.warning.takenFor", { name, profile: shipped.name }));
    return { name: shipped.name, stats: {} };
  }

  /** A list may call a hero "Name the Bold" or "Name, King of the Fens" where the catalogue has only "Name". */
  private keptFor(entry: ListEntry): ListedProfile | undefined {
    const exact = this.book.find(entry.profile ?? entry.name);
    if (exact ?? hasOwnProfile(entry)) return exact;
    const short =
      this.book.find(entry.name.replace(/(,| the ).*/i, "")) ??
      this.book.find(entry.name.replace(/^.* (?=Crew$)/, ""));
    if (short)
      this.warnings.push(phrase("import.warning.takenFor", { name: entry.name, profile: short.name }));
    return short;
  }

  private guess(entry: ListEntry, item: Described): ReturnType<Wargear["guess"]> {
    const found = this.#wargear.guess(item);
    const ours = found && this.tables[found.list][found.id]?.name;
    if (ours && !entry.picks?.[found.list])
      this.warnings.push(phrase("import.warning.guessed", { name: entry.name, option: item.name, ours }));
    return found;
  }

  private rulesOf(entry: ListEntry, named: readonly Described[]): SpecialRule[] {
    const all = named.map(({ name, text }) => shippedRuleNamed(name) ?? reminder(name, text));
    const rules = [...new Map(all.map((rule) => [rule.name, rule])).values()];
    const reminders = rules.filter(({ effect }) => effect.kind === "reminder").map(({ name }) => name);
    if (reminders.length > 0)
      this.warnings.push(phrase("import.warning.reminders", { name: entry.name, rules: reminders }));
    return rules;
  }

  private mountOf(listed: ListedFigure): Troop | undefined {
    const { name, stats } = listed;
    const kept = this.book.find(name);
    const sheet = hasOwnProfile(listed) ? undefined : kept?.sheet;
    const { base = sheet?.base ?? USUAL_SIZE.mount.base, height = sheet?.height ?? USUAL_SIZE.mount.height } =
      listed;
    const usual =
      (name.startsWith("@") || !kept) &&
      Object.values(troopsOf(this.tables)).find((troop) => troop.name === name);
    if (usual && !hasOwnProfile(listed)) return usual;
    const whole = this.complete(name, { ...kept?.stats, ...stats }, false, false);
    const shipped = Object.values(this.tables.troops).find((troop) => troop.name === name);
    const rules = sheet?.rules;
    const art = sheet?.art ?? shipped?.art ?? (/wolf|warg|lupo|lobo/i.test(name) ? "wolf" : "warhorse");
    return (
      whole && {
        name,
        kind: "mount",
        art,
        base,
        profile: profileSchema.parse({ ...whole, height }),
        ...(rules && { rules }),
      }
    );
  }

  /** A warrior has no Might, Will or Fate, and one with nothing to shoot needs no score for it. */
  private complete(name: string, numbers: Numbers, hero: boolean, shoots: boolean): Numbers | undefined {
    const whole: Numbers = {
      ...(!hero && NO_HERO),
      ...(!shoots && { shoot: NO_SHOOTING }),
      ...numbers,
    };
    const lacking = STATS.filter((stat) => !isAllowed(stat, whole[stat]));
    if (lacking.length === 0) return whole;
    const already = this.wanted.get(spelling(name))?.missing ?? [];
    const missing = STATS.filter((stat) => lacking.includes(stat) || already.includes(stat));
    this.wanted.set(spelling(name), { name, stats: numbers, missing });
    return undefined;
  }
}

function artOf(hero: boolean, { weapons, gear, powers }: Kit): string {
  if (hero) return powers.length > 0 ? "wizard" : "captain";
  if (weapons.includes("crossbow")) return "crossbowman";
  if (weapons.some((id) => /bow$/i.test(id))) return "archer";
  return Object.entries(ART_BY_KIT).find(([id]) => gear.includes(id))?.[1] ?? "swordsman";
}
