/** Lists a battle's figures as troop types, with what sets each one apart. */
import { deepEqual } from "fast-equals";
import type { Battle } from "../../rules/battle/battle.ts";
import { squadIn } from "../../rules/battle/figure-index.ts";
import type { Figure, Troop } from "../../rules/battle/figure.ts";
import { asTroop, drawUp, newSquad, type Recruit } from "../../rules/battle/muster.ts";
import { MAX_CREW } from "../../rules/battle/schema.ts";
import type { Ruleset } from "../../rules/ruleset/ruleset.ts";
import { carriedBy, differences, stateOf } from "./figure-state.ts";
import type { Member } from "./schema.ts";

/** A figure, and the mount and crew that its troop gives it. */
type Group = [Figure, ...Figure[]];
type Grouped = Recruit & { readonly group: Group };

export function forcesOf(ruleset: Ruleset, battle: Battle): { squads: object[]; order?: string[] } {
  const types = Object.entries(ruleset.troops(battle.tables)).map(([id, type]) => ({
    id,
    type: plain(type),
  }));
  const musters = battle.squads.map((squad) => {
    const figures = squadIn(battle.figures, squad.id);
    const { at = { x: 0, y: 0 }, facing = 0 } = figures[0] ?? {};
    return { ...squad, squad, figures, at, facing, recruits: groupsOf(figures).map(recruitOf) };
  });
  const squads = drawUp(ruleset, battle, musters).map(({ muster, recruits }) => {
    const { id, name, side, at, facing, squad, figures } = muster;
    const { player: _, ...own } = differences(newSquad(muster, figures), squad);
    const members = recruits.map(({ recruit, figures: fresh }) => ({
      ...namedTroop(recruit.troop, types),
      id: recruit.id,
      at: [recruit.at],
      ...statesOf(recruit, fresh),
    }));
    return { id, name, side, at, facing, ...own, members };
  });
  const listed = musters.flatMap(({ figures }) => figures);
  const isInOrder = listed.every((figure, place) => figure === battle.figures[place]);
  return isInOrder ? { squads } : { squads, order: battle.figures.map(({ id }) => id) };
}

/** A figure that is joined to any but the one before it, as a rider who has changed horses, is a member of its own. */
function groupsOf(figures: readonly Figure[]): Group[] {
  const groups: Group[] = [];
  for (const figure of figures) {
    const last = groups.at(-1);
    if (last && last[0].id === figure.joinedTo && last.length <= MAX_CREW) last.push(figure);
    else groups.push([figure]);
  }
  return groups;
}

function recruitOf(group: Group): Grouped {
  const [bearer, ...carried] = group;
  const troops = carried.map(asTroop);
  const mount = troops[0]?.kind === "mount" ? troops.shift() : undefined;
  const troop = { ...asTroop(bearer), ...(mount && { mount }), ...(troops.length > 0 && { crew: troops }) };
  return { group, troop, id: bearer.id, at: bearer.at };
}

function statesOf({ group, troop }: Grouped, fresh: readonly Figure[]): object {
  const [own, ...carried] = group.map((figure, index) => {
    const usual = fresh[index] ?? figure;
    return stateOf(index === 0 ? usual : carriedBy(group[0], usual), figure);
  });
  const mount = troop.mount && carried.shift();
  const isOwn = (state: object = {}): boolean => Object.keys(state).length > 0;
  return { ...own, ...(isOwn(mount) && { mount }), ...(carried.some(isOwn) && { crew: carried }) };
}

/** A troop type by its id, if the troop is one but for its name or a mount that is left behind. */
function namedTroop(
  troop: Troop,
  types: readonly { id: string; type: Troop }[],
): Pick<Member, "troop" | "name" | "onFoot"> {
  const { name, mount } = troop;
  const wanted = plain(troop);
  const alike = types.filter(({ type }) => deepEqual({ ...type, name, mount: mount && type.mount }, wanted));
  const changesTo = ({ type }: { type: Troop }): Pick<Member, "name" | "onFoot"> => ({
    ...(type.name !== name && { name }),
    ...(type.mount && !mount && { onFoot: true }),
  });
  const [best] = alike.sort((a, b) => Object.keys(changesTo(a)).length - Object.keys(changesTo(b)).length);
  return best ? { troop: best.id, ...changesTo(best) } : { troop };
}

/** With every field present, so that two troops which mean the same are equal. */
function plain({
  name,
  kind,
  art,
  base,
  profile,
  rules = [],
  points = null,
  mount,
  crew = [],
}: Troop): Troop {
  return {
    name,
    kind,
    art,
    base,
    profile,
    rules,
    points,
    mount: mount && plain(mount),
    crew: crew.map(plain),
  };
}
