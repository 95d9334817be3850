/** H23: every engaged figure fights, one against one or one against many. */
import { type FigureId, isOnTable } from "../../../../rules/battle/figure.ts";
import { foesOf } from "../status.ts";
import type { HeroicBattle } from "../state.ts";
import type { Turn } from "../turn-state.ts";

export type Pairs = Turn["pairs"];

/** The figures of one fight. The first stands alone against the rest. */
export type Fight = readonly [FigureId, ...FigureId[]];

/** Whom each figure that has yet to fight could be set against. */
function contactsIn(battle: HeroicBattle): Map<FigureId, FigureId[]> {
  const contacts = new Map<FigureId, FigureId[]>();
  for (const figure of battle.figures) {
    if (!isOnTable(figure) || figure.condition.fought) continue;
    const foes = foesOf(battle, figure).filter(({ condition }) => !condition.fought);
    if (foes.length > 0)
      contacts.set(
        figure.id,
        foes.map(({ id }) => id),
      );
  }
  return contacts;
}

export function opponentsIn(pairs: Pairs, id: FigureId): FigureId[] {
  return pairs.flatMap(([a, b]) => (a === id ? [b] : b === id ? [a] : []));
}

/** Keeps as many of the wanted pairs as it can, in their order, and finds a fight for everyone else. */
export function splitTangles(battle: HeroicBattle, wanted: Pairs): Pairs {
  const contacts = contactsIn(battle);
  let pairs: Pairs = [];
  const foesMet = (id: FigureId): number => opponentsIn(pairs, id).length;
  // One of many cannot take on a second foe: that would make many against many.
  const isOneOfMany = (id: FigureId): boolean => opponentsIn(pairs, id).some((foe) => foesMet(foe) > 1);
  const mayJoin = (id: FigureId, foe: FigureId): boolean => foesMet(id) === 0 && !isOneOfMany(foe);

  for (const [a, b] of wanted) {
    if (contacts.get(a)?.includes(b) && (mayJoin(a, b) || mayJoin(b, a))) pairs = [...pairs, [a, b]];
  }
  for (const [id, foes] of [...contacts].sort(([, a], [, b]) => a.length - b.length)) {
    if (foesMet(id) > 0) continue;
    // A foe with no fight yet; else one that can be spared from a crowd; else the least outnumbered.
    const cost = (foe: FigureId): number => (isOneOfMany(foe) ? 1 / 2 : foesMet(foe));
    const foe = foes.reduce((best, each) => (cost(each) < cost(best) ? each : best));
    pairs = [...(isOneOfMany(foe) ? pairs.filter((pair) => !pair.includes(foe)) : pairs), [id, foe]];
  }
  return pairs;
}

export function fightOf(pairs: Pairs, id: FigureId): Fight | undefined {
  const pair = pairs.find((each) => each.includes(id));
  if (!pair) return undefined;
  const alone = opponentsIn(pairs, pair[1]).length > 1 ? pair[1] : pair[0];
  return [alone, ...opponentsIn(pairs, alone)];
}

export function fightsIn(pairs: Pairs): Fight[] {
  const fights = new Map<FigureId, Fight>();
  for (const [id] of pairs) {
    const fight = fightOf(pairs, id);
    if (fight) fights.set(fight[0], fight);
  }
  return [...fights.values()];
}
