/** Builds battles and puts squads on their tables. */
import { Crowd, formation, FreeGround, type Ranks } from "../geometry/formation.ts";
import { isInSameGround } from "../geometry/passage.ts";
import type { Cm, Point } from "../geometry/point.ts";
import type { Table } from "../geometry/terrain.ts";
import type { Name } from "../phrase.ts";
import type { Ruleset } from "../ruleset/ruleset.ts";
import type { RulesetTypes } from "../ruleset/types.ts";
import { CLEAR_DAY } from "../scenario/weather.ts";
import { thingObstacles } from "../things/obstacles.ts";
import { type Battle, type Squad, USUAL_SETTINGS } from "./battle.ts";
import { squadIn } from "./figure-index.ts";
import {
  type Figure,
  type FigureId,
  isFighter,
  isOnTable,
  type SideId,
  type SquadId,
  type Troop,
} from "./figure.ts";

export interface Recruit<R extends RulesetTypes = RulesetTypes> {
  readonly troop: Troop<R>;
  readonly id?: FigureId | undefined;
  /** Where it stands, if not in the squad's formation. */
  readonly at?: Point | undefined;
  readonly hidden?: boolean | undefined;
  readonly tags?: readonly string[] | undefined;
}

export interface Muster<R extends RulesetTypes = RulesetTypes> extends Ranks {
  readonly id: SquadId;
  readonly name: Name;
  readonly side: SideId;
  /** No figure is set down across a wall or impassable ground from this spot. */
  readonly anchor?: Point | undefined;
  readonly recruits: readonly Recruit<R>[];
}

/** The base that it stands on: its mount's, if it has one. */
export function baseOf(troop: Troop): Cm {
  return (troop.mount ?? troop).base;
}

/** The kind of figure that this is, without its mount or its crew. */
export function asTroop({ name, kind, art, ownBase, profile, rules, points }: Figure): Troop {
  return {
    name,
    kind,
    art,
    base: ownBase,
    profile,
    ...(rules.length > 0 && { rules }),
    ...(points !== null && { points }),
  };
}

/** A figure's troop type, with its mount or its crew. */
export function wholeTroop({ figures }: Battle, figure: Figure): Troop {
  const joined = squadIn(figures, figure.squad).filter((other) => other.joinedTo === figure.id);
  const mount = joined.find(({ kind }) => kind === "mount");
  const crew = joined.filter((other) => other !== mount).map(asTroop);
  return { ...asTroop(figure), ...(mount && { mount: asTroop(mount) }), ...(crew.length > 0 && { crew }) };
}

export function emptyBattle<R extends RulesetTypes>(
  ruleset: Ruleset<R>,
  table: Table,
  tables = ruleset.tables,
): Battle<R> {
  return {
    ruleset: ruleset.id,
    name: "",
    description: "",
    meeting: null,
    stage: "setUp",
    round: 0,
    settings: USUAL_SETTINGS,
    tables,
    table,
    picture: null,
    places: [],
    things: [],
    events: [],
    conditions: CLEAR_DAY,
    sides: [],
    squads: [],
    figures: [],
    turn: ruleset.turn,
    pending: null,
    result: null,
  };
}

export function withSquad<R extends RulesetTypes>(
  ruleset: Ruleset<R>,
  battle: Battle<R>,
  muster: Muster<R>,
): Battle<R> {
  return withSquads(ruleset, battle, [muster]);
}

export function withSquads<R extends RulesetTypes>(
  ruleset: Ruleset<R>,
  battle: Battle<R>,
  musters: readonly Muster<R>[],
): Battle<R> {
  const added = drawUp(ruleset, battle, musters).map(({ muster, recruits }) => {
    const figures = recruits.flatMap((recruit) => recruit.figures);
    return { squad: newSquad(muster, figures), figures };
  });
  return {
    ...battle,
    squads: [...battle.squads, ...added.map(({ squad }) => squad)],
    figures: [...battle.figures, ...added.flatMap(({ figures }) => figures)],
  };
}

interface DrawnUp<R extends RulesetTypes, M extends Muster<R>> {
  readonly muster: M;
  readonly recruits: readonly {
    readonly recruit: M["recruits"][number];
    /** Its own figure, followed by its mount and its crew. */
    readonly figures: readonly Figure<R>[];
  }[];
}

/** The figures of new squads, in ranks, each on the nearest free ground to its place, or at its place if there is none. */
export function drawUp<R extends RulesetTypes, M extends Muster<R>>(
  ruleset: Ruleset<R>,
  battle: Battle<R>,
  musters: readonly M[],
): DrawnUp<R, M>[] {
  const { table } = battle;
  const standing = new Crowd([...battle.figures.filter(isOnTable), ...thingObstacles(battle)]);
  const ground = new FreeGround(table, standing);
  return musters.map((muster) => {
    const { anchor } = muster;
    const suits = anchor && ((spot: Point): boolean => isInSameGround(table, anchor, spot));
    const places = formation(
      muster,
      muster.recruits.map(({ troop }) => baseOf(troop)),
    );
    for (const { troop, at } of muster.recruits) if (at) standing.add({ id: "", at, base: baseOf(troop) });
    const numbered = numbering(muster.recruits);
    const recruits = muster.recruits.map((recruit, index) => {
      const id = recruit.id ?? `${muster.id}-${String(index + 1)}`;
      const wanted = { id, base: baseOf(recruit.troop), at: places[index] ?? muster.at };
      const at = recruit.at ?? ground.nearest(wanted, suits) ?? wanted.at;
      if (!recruit.at) standing.add({ ...wanted, at });
      const figures = enlist(ruleset, battle, muster, { ...recruit, id, at }).map(numbered);
      return { recruit, figures };
    });
    return { muster, recruits };
  });
}

/** A squad of these figures at full strength, which nobody commands yet. */
export function newSquad(
  { id, name, side }: Pick<Squad, "id" | "name" | "side">,
  figures: readonly Figure[],
): Squad {
  return {
    id,
    name,
    side,
    leader: figures.find(({ kind }) => kind === "leader")?.id ?? null,
    strength: figures.filter(isFighter).length,
    player: null,
    computer: false,
    level: "normal",
  };
}

/** A figure, followed by its mount or its crew. */
function enlist<R extends RulesetTypes>(
  ruleset: Ruleset<R>,
  { tables }: Battle<R>,
  muster: Muster<R>,
  { troop, id, at, hidden = false, tags = [] }: Recruit<R> & { id: FigureId; at: Point },
): Figure<R>[] {
  const figure = (each: Troop<R>): Figure<R> => ({
    id,
    name: each.name,
    number: null,
    kind: each.kind,
    art: each.art,
    squad: muster.id,
    side: muster.side,
    at,
    base: baseOf(each),
    ownBase: each.base,
    facing: muster.facing,
    presence: "table",
    joinedTo: null,
    hidden,
    seenBy: null,
    tags,
    rules: each.rules ?? [],
    points: each.points ?? null,
    profile: each.profile,
    condition: ruleset.freshCondition(each, tables),
  });
  const joined = (each: Troop<R>, suffix: string): Figure<R> => ({
    ...figure(each),
    id: `${id}-${suffix}`,
    presence: "joined",
    joinedTo: id,
    tags: [],
  });
  return [
    figure(troop),
    ...(troop.mount ? [joined(troop.mount, "mount")] : []),
    ...(troop.crew ?? []).map((each, index) => joined(each, `crew${String(index + 1)}`)),
  ];
}

/** Returns a function that gives each figure in turn a number, if its name is not the only one in the squad. */
function numbering(recruits: readonly Recruit[]): <F extends Figure>(figure: F) => F {
  const sharing = new Map<Name, number>();
  for (const { name } of recruits.flatMap(({ troop }) => [troop, troop.mount ?? [], troop.crew ?? []].flat()))
    sharing.set(name, (sharing.get(name) ?? 0) + 1);
  const given = new Map<Name, number>();
  return (figure) => {
    if (sharing.get(figure.name) === 1) return figure;
    const number = (given.get(figure.name) ?? 0) + 1;
    given.set(figure.name, number);
    return { ...figure, number };
  };
}
