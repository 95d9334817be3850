/** Turns a list's names and options into troops. A number that nobody has given is asked for, never guessed. */
import { type Army, distinct, figuresIn, type Members } from "../../../formats/armies/army.ts";
import type { ListedProfile, ProfileBook, WantedProfile } from "../../../formats/armies/profile-book.ts";
import { spelling } from "../../../formats/armies/spelling.ts";
import { checkCount } from "../../../formats/limits.ts";
import type { Troop } from "../../../rules/battle/figure.ts";
import { type Phrase, phrase } from "../../../rules/phrase.ts";
import { profileSchema } from "../rules/profile.ts";
import { heroic } from "../rules/ruleset.ts";
import { KIT, type Tables } from "../rules/tables.ts";
import { CHARACTERISTICS, isAllowed, isHero, NO_SHOOTING, STATS } from "./characteristics.ts";
import type { ArmyList, ListedFigure, ListEntry } from "./list.ts";
import { isMountName, type KitList, Wargear, withoutRemark } from "./wargear.ts";

type Kit = Record<KitList, string[]>;
type Numbers = Partial<Record<string, number>>;

interface Equipped {
  readonly kit: Kit;
  readonly numbers: Numbers;
  readonly ridden: ListedFigure | undefined;
}

/** No list gives the size of a miniature, so it has the usual one. */
const USUAL_SIZE = { foot: { base: 2.5, height: 3 }, mount: { base: 4, height: 5 } } as const;

const NO_HERO = { might: 0, will: 0, fate: 0 } as const;
const MOST_OF_A_KIND = 20;

const ART_BY_KIT = {
  banner: "bannerman",
  pike: "pikeman",
  spear: "spearman",
  lance: "knight",
  twoHanded: "axeman",
};

export function recruit({ warbands, warnings }: ArmyList, tables: Tables, book: ProfileBook): Army {
  checkCount(figuresIn(warbands), "figures");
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
        hasOwnProfile(figure) && !figure.name.startsWith("@") && !knowsOptions(book.find(figure.name)),
    )
    .map(({ name, stats }) => ({ name, stats, wargear: [], effects: [] }));
  return {
    ruleset: heroic,
    characteristics: CHARACTERISTICS,
    squads,
    profiles,
    wanted,
    warnings: distinct([...warnings, ...recruiter.warnings]),
  };
}

function hasOwnProfile({ stats }: ListedFigure): boolean {
  return stats.defence !== undefined;
}

/** A catalogue's profile says more than a list's can, so a list never replaces it. */
function knowsOptions(kept: ListedProfile | undefined): boolean {
  return kept !== undefined && kept.wargear.length + kept.effects.length > 0;
}

class Recruiter {
  readonly wanted = new Map<string, WantedProfile>();
  readonly warnings: Phrase[] = [];
  readonly #wargear: Wargear;

  constructor(
    private readonly tables: Tables,
    private readonly book: ProfileBook,
  ) {
    this.#wargear = new Wargear(tables);
  }

  membersOf(entry: ListEntry): Members {
    const equipped = this.equip(entry);
    const carries = KIT.flatMap((list) => equipped.kit[list].map((id) => this.tables[list][id]?.name ?? id));
    return { name: entry.name, count: entry.count, carries, troop: this.troopOf(entry, equipped) };
  }

  private troopOf(entry: ListEntry, { kit, numbers, ridden }: Equipped): Troop | undefined {
    const hero = entry.hero ?? isHero(numbers);
    const whole = this.complete(entry.name, numbers, hero, kit.weapons.length > 0);
    const mount = ridden && this.mountOf(ridden);
    if (!whole || (ridden && !mount)) return undefined;

    const { base = USUAL_SIZE.foot.base, height = USUAL_SIZE.foot.height } = entry;
    const profile = profileSchema.parse({ ...whole, ...kit, ...entry.traits, height });
    const art = entry.art ?? artOf(hero, kit);
    return {
      name: entry.name,
      kind: hero ? "leader" : "figure",
      art,
      base,
      profile,
      ...(mount && { mount }),
    };
  }

  private equip(entry: ListEntry): Equipped {
    const kept = this.book.find(entry.name);
    // A warrior with a profile of its own does not become a hero by sharing one's name.
    const isWarrior = hasOwnProfile(entry) && entry.hero !== true;
    const numbers: Numbers = { ...kept?.stats, ...(isWarrior && NO_HERO) };
    const kit: Kit = { weapons: [], gear: [], powers: [] };
    // A list that gives the whole profile has its whole kit too.
    const standard = hasOwnProfile(entry) ? [] : (kept?.wargear ?? []);
    const effectsOf = (item: string): ListedProfile["effects"] =>
      kept?.effects.filter(
        ({ option }) => spelling(withoutRemark(option)) === spelling(withoutRemark(item)),
      ) ?? [];
    // A shield that is always carried is in the catalogue's Defence already, unless a modifier adds it.
    const included = this.#wargear.itemsOf(standard).filter((item) => effectsOf(item).length === 0);
    if (numbers.defence !== undefined) numbers.defence -= this.#wargear.defenceOf(included);
    let ridden = entry.mount;

    for (const item of this.#wargear.itemsOf([...standard, ...entry.options])) {
      const found = this.#wargear.find(item);
      const name = withoutRemark(item);
      const effects = effectsOf(item);
      if (found && kit[found.list].length < MOST_OF_A_KIND) kit[found.list].push(found.id);
      else if (effects.length > 0) {
        for (const { stat, by } of effects) if (numbers[stat] !== undefined) numbers[stat] += by;
      } else if (!ridden && (isMountName(name) || (!standard.includes(item) && this.book.find(name))))
        ridden = { name, stats: {} };
      else this.warnings.push(phrase("import.warning.option", { name: entry.name, option: item }));
    }
    return { kit, numbers: { ...numbers, ...entry.stats }, ridden };
  }

  private mountOf(listed: ListedFigure): Troop | undefined {
    const { name, stats, base = USUAL_SIZE.mount.base, height = USUAL_SIZE.mount.height } = listed;
    const whole = this.complete(name, { ...this.book.find(name)?.stats, ...stats }, false, false);
    const shipped = Object.values(this.tables.troops).find((troop) => troop.name === name);
    const art = shipped?.art ?? (/wolf|warg|lupo|lobo/i.test(name) ? "wolf" : "warhorse");
    return whole && { name, kind: "mount", art, base, profile: profileSchema.parse({ ...whole, height }) };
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
