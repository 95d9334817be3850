import { Unreadable } from "../../../formats/unreadable.ts";
import { type Phrase, phrase } from "../../../rules/phrase.ts";
import type { Tables } from "../rules/tables.ts";
import {
  costIn,
  describedIn,
  type Element,
  isFigureProfile,
  listOf,
  statsOf,
  textOf,
} from "./battlescribe.ts";
import { isHero } from "./characteristics.ts";
import { crewOf, isCrew } from "./companions.ts";
import {
  type Described,
  linesOf,
  type ListedFigure,
  type ListEntry,
  pointsEach,
  type ReadList,
} from "./list.ts";
import { canRide, isMount, isMountName, upgraded } from "./mounts.ts";
import { isSameFigureName, Wargear, withoutRemark } from "./wargear.ts";

/** A profile with the rules and the cost per figure of the selection that holds it. */
interface RosterProfile extends ListedFigure {
  readonly described: readonly Described[];
  readonly costEach: number;
}

/** A selection of a roster, with only the profiles that are figures'. */
interface Selection {
  readonly name: string;
  readonly number: number;
  /** It is a model or a unit, or contains one. */
  readonly isModel: boolean;
  readonly profiles: readonly RosterProfile[];
  readonly described: readonly Described[];
  readonly cost: number | undefined;
  readonly children: readonly Selection[];
}

/** A BattleScribe or New Recruit roster. A selection that holds a hero and its followers is a warband, whatever their order. */
export function readRoster(root: Element, tables: Tables): ReadList {
  const reader = new RosterReader(tables);
  const groups: ListEntry[][] = [];
  for (const force of forcesIn(root)) {
    // Where figures stand loose in a force, each hero leads those that follow it, and the first those before it too.
    let loose: ListEntry[] = [];
    groups.push(loose);
    for (const element of listOf(force, "selections")) {
      const entries = reader.entriesIn(element);
      const heroes = entries.filter(({ hero }) => hero);
      const named = textOf(element, "name");
      const leader =
        heroes.find(({ name }) => isSameFigureName(name, named)) ??
        heroes.find(({ name }) => named.includes(name)) ??
        heroes[0];
      if (leader && (loose.some(({ hero }) => hero) || (entries.length > 1 && loose.length > 0)))
        groups.push((loose = []));
      if (leader) loose.unshift(leader);
      for (const entry of entries) if (entry !== leader) loose.push(entry);
    }
  }
  if (groups.flat().length === 0 && reader.warnings.length + reader.leftOut.length > 0)
    throw new Unreadable("otherGame", { game: textOf(root, "gameSystemName", "gameSystemId") });
  return {
    lines: linesOf(groups, reader.leftOut),
    points: costIn(root) ?? reader.points,
    warnings: reader.warnings,
  };
}

function forcesIn(element: Element): Element[] {
  return listOf(element, "forces").flatMap((force) => [force, ...forcesIn(force)]);
}

class RosterReader {
  readonly warnings: Phrase[] = [];
  readonly leftOut: string[] = [];
  points: number | undefined;
  readonly #wargear: Wargear;

  constructor(private readonly tables: Tables) {
    this.#wargear = new Wargear(tables);
  }

  entriesIn(element: Element): ListEntry[] {
    return this.entriesOf(this.read(element), undefined, []);
  }

  private read(element: Element): Selection {
    const name = textOf(element, "name");
    const number = Number(textOf(element, "number") || 1);
    if (!Number.isInteger(number) || number < 0)
      throw new Unreadable("badNumber", { name, value: textOf(element, "number") });
    const children = listOf(element, "selections").map((child) => this.read(child));
    const [described, cost] = [describedIn(element, this.tables), costIn(element)];
    if (cost !== undefined) this.points = (this.points ?? 0) + cost;
    return {
      name,
      number,
      described,
      cost,
      isModel: ["model", "unit"].includes(textOf(element, "type")) || children.some(({ isModel }) => isModel),
      profiles: listOf(element, "profiles")
        .filter(isFigureProfile)
        .map((profile) => ({
          name: textOf(profile, "name"),
          stats: statsOf(profile, this.tables, this.warnings),
          described,
          costEach: (cost ?? 0) / Math.max(1, number),
        })),
      children,
    };
  }

  /** The profile may be on a selection while the count is on its children, which then share its upgrades. */
  private entriesOf(
    selection: Selection,
    inherited: RosterProfile | undefined,
    shared: Selection[],
  ): ListEntry[] {
    const own = profileOf(selection, inherited);
    const profile = own ?? inherited;
    const hero = own !== undefined && isHero(own.stats);
    const counted = selection.children.filter((child) => standsAlone(child, selection, profile));
    const rest = selection.children.filter((child) => !counted.includes(child));
    const beside = profile ? rest.filter((child) => this.goesBeside(child, profile)) : [];
    const upgrades = [...shared, ...rest.filter((child) => !beside.includes(child))];
    const followers = [
      ...counted.flatMap((child) =>
        hero || !profile ? this.entriesOf(child, undefined, []) : this.entriesOf(child, profile, upgrades),
      ),
      ...beside.flatMap((child) =>
        withChildren(child).some(({ profiles }) => profiles.length > 0)
          ? this.entriesOf(child, undefined, [])
          : this.crewIn(child, selection),
      ),
    ].filter(({ count }) => count > 0);
    if (own) this.noteUncounted(selection, own);
    if (profile && selection.number > 0 && (hero || counted.length === 0))
      return [this.entryOf(selection, profile, upgrades, shared), ...followers];
    if (!profile) {
      for (const { name } of counted.length > 0 ? upgrades : [selection]) this.leftOut.push(name);
    } else if (own && counted.length > 0 && !followers.some(({ name }) => isSameFigureName(name, own.name))) {
      // A beast or an engine, whose driver or crew have profiles of their own.
      if (isMountName(own.name) && isMount(own, this.tables)) this.leftOut.push(own.name);
      else return [this.entryOf(selection, own, [], []), ...followers];
    }
    return followers;
  }

  /** Whether an upgrade is a figure that nobody rides, such as an engine, a drover or a crew. */
  private goesBeside(upgrade: Selection, owner: RosterProfile): boolean {
    const others = withChildren(upgrade)
      .flatMap(({ profiles }) => profiles)
      .filter(({ name }) => !isSameFigureName(name, owner.name));
    return others.length === 0 ? isCrew(upgrade.name) : !others.some((other) => this.rides(owner, other));
  }

  /** A selection may hold an engine's profile and its crew's, with no count of the crew. */
  private noteUncounted(selection: Selection, own: RosterProfile): void {
    const named = withChildren(selection).slice(1);
    const others = selection.profiles.filter(
      (other) =>
        !isSameFigureName(other.name, own.name) &&
        !this.rides(own, other) &&
        !named.some(({ name }) => isSameFigureName(name, other.name) || isCrew(name)),
    );
    for (const { name } of others) this.leftOut.push(name);
  }

  private crewIn({ name, number, cost }: Selection, engine: Selection): ListEntry {
    const stats = engine.profiles.find((profile) => /\bcrew/i.test(profile.name))?.stats ?? {};
    return {
      ...crewOf(engine.name || name, number),
      stats,
      ...(cost && { points: pointsEach(cost, number) }),
    };
  }

  private rides(rider: ListedFigure, mount: ListedFigure): boolean {
    return canRide(rider) && isMount(mount, this.tables);
  }

  private entryOf(
    selection: Selection,
    profile: RosterProfile,
    upgrades: Selection[],
    shared: Selection[],
  ): ListEntry {
    const name = withoutRemark(profile.name);
    const count = selection.number;
    const forAll = upgrades.filter((each) => shared.includes(each) || each.number >= count);
    for (const { name: option, number } of upgrades.filter((each) => !forAll.includes(each)))
      this.warnings.push(phrase("import.warning.someOnly", { name, option, number, count }));

    const taken = forAll.flatMap(withChildren);
    const mounts = [selection, ...taken]
      .flatMap(({ profiles }) => profiles)
      .filter((other) => !isSameFigureName(other.name, name) && this.rides(profile, other));
    const mount = mounts.reduce<RosterProfile | undefined>(upgraded, undefined);
    const ridden = (each: Selection): boolean => each.profiles.some((other) => mounts.includes(other));
    // A variant is named "Warrior with spear", or has a profile named "Warrior (Shield)".
    const variant = / with (.+)/i.exec(selection.name)?.[1] ?? "";
    const included = this.#wargear.itemsOf([profile.name.slice(name.length).replace(/[()]/g, "")]);
    const options = [...included, variant, ...taken.filter((each) => !ridden(each)).map((each) => each.name)];

    // A roster prints a profile as the upgrades beside it leave it, unless one of them has a profile of its own.
    const beside = selection.profiles.includes(profile)
      ? forAll.filter((each) => !shared.includes(each))
      : shared;
    const applied = beside.flatMap(withChildren).filter(({ profiles }) => profiles.length === 0);
    const bonus = this.#wargear.defenceOf(
      this.#wargear.itemsOf([...included, ...applied.map((each) => each.name)]),
    );
    const { defence } = profile.stats;
    const stats = defence === undefined ? profile.stats : { ...profile.stats, defence: defence - bonus };
    const isInherited = !selection.profiles.includes(profile);
    const described = [
      profile,
      ...(isInherited ? [selection] : []),
      ...taken.filter((each) => !ridden(each)),
    ].flatMap((each) => each.described);
    const priced = [selection, ...taken].filter(({ cost }) => cost !== undefined);
    const total = priced.reduce(
      (sum, each) => sum + (each.cost ?? 0) * (shared.includes(each) ? count / Math.max(1, each.number) : 1),
      isInherited ? profile.costEach * count : 0,
    );
    return {
      name,
      count,
      hero: isHero(profile.stats),
      stats,
      options,
      mount,
      described,
      ...(total > 0 && { points: pointsEach(total, count) }),
    };
  }
}

function profileOf(
  { name, profiles }: Selection,
  inherited: RosterProfile | undefined,
): RosterProfile | undefined {
  const riders = profiles.filter((profile) => !isMountName(profile.name));
  const named = profiles.filter((profile) => isSameFigureName(profile.name, name));
  return (
    named.find((profile) => profile.name === name) ??
    named[0] ??
    riders[0] ??
    (inherited ? undefined : profiles[0])
  );
}

/** Whether a child selection is figures of its own, rather than something that its parent has. */
function standsAlone(child: Selection, parent: Selection, profile: ListedFigure | undefined): boolean {
  const hasProfile = withChildren(child).some(({ profiles }) => profiles.length > 0);
  if (!profile) return hasProfile;
  if (isSameFigureName(child.name, profile.name)) return !isHero(profile.stats);
  if (isMountName(child.name) && !/ with /i.test(child.name)) return false;
  if (isHero(profile.stats))
    return hasProfile && (child.isModel || child.profiles.length === 0 || child.number > 1);
  return child.isModel || (child.number > parent.number && /\b(with|warriors?)\b/i.test(child.name));
}

function withChildren(selection: Selection): Selection[] {
  return [selection, ...selection.children.flatMap(withChildren)];
}
