/** H23: every engaged figure fights, one against one or one against many. */
import type { FigureId } from "../../../../rules/battle/figure.ts";
import { figureOf } from "../../../../rules/battle/forces.ts";
import type { HeroicBattle, HeroicFigure } from "../state.ts";
import { foesOf } from "../status.ts";
import type { Turn } from "../turn-state.ts";

export type Pairs = Turn["pairs"];

/** The figures of one fight. The first stands alone against the rest. */
export type Fight = readonly [FigureId, ...FigureId[]];

/** The enemies in contact with each figure, for these figures and all linked to them. Those who have fought are left out. */
function contactsAround(battle: HeroicBattle, figures: readonly HeroicFigure[]): Map<FigureId, FigureId[]> {
  const contacts = new Map<FigureId, FigureId[]>();
  const reached = new Set(figures);
  for (const figure of reached) {
    const foes = figure.condition.fought
      ? []
      : foesOf(battle, figure).filter(({ condition }) => !condition.fought);
    if (foes.length > 0)
      contacts.set(
        figure.id,
        foes.map(({ id }) => id),
      );
    for (const foe of foes) reached.add(foe);
  }
  return contacts;
}

type Pair = Pairs[number];

const pairingCache = new WeakMap<Pairs, Pairing>();

/** Pairs in the order that they were made, found by either figure. */
class Pairing {
  readonly all = new Set<Pair>();
  readonly #byFigure = new Map<FigureId, Pair[]>();

  static of(pairs: Pairs): Pairing {
    let pairing = pairingCache.get(pairs);
    if (!pairing) {
      pairingCache.set(pairs, (pairing = new Pairing()));
      for (const pair of pairs) pairing.add(pair);
    }
    return pairing;
  }

  with(id: FigureId): readonly Pair[] {
    return this.#byFigure.get(id) ?? [];
  }

  opponents(id: FigureId): FigureId[] {
    return this.with(id).map(([a, b]) => (a === id ? b : a));
  }

  add(pair: Pair): void {
    this.all.add(pair);
    for (const id of pair) this.#byFigure.set(id, [...this.with(id), pair]);
  }

  part(id: FigureId): void {
    for (const pair of this.with(id)) {
      this.all.delete(pair);
      for (const each of pair)
        this.#byFigure.set(
          each,
          this.with(each).filter((other) => other !== pair),
        );
    }
  }
}

export function opponentsIn(pairs: Pairs, id: FigureId): FigureId[] {
  return Pairing.of(pairs).opponents(id);
}

/** Keeps as many of the wanted pairs as it can, in their order, and finds a fight for everyone else `around`. */
export function splitCombats(battle: HeroicBattle, wanted: Pairs, around = battle.figures): Pairs {
  const contacts = contactsAround(battle, around);
  const pairing = new Pairing();
  const foesMet = (id: FigureId): number => pairing.with(id).length;
  // One of many cannot take on a second foe: that would make many against many.
  const isOneOfMany = (id: FigureId): boolean => pairing.opponents(id).some((foe) => foesMet(foe) > 1);
  const mayJoin = (id: FigureId, foe: FigureId): boolean => foesMet(id) === 0 && !isOneOfMany(foe);

  for (const pair of wanted) {
    const [a, b] = pair;
    if (contacts.get(a)?.includes(b) && (mayJoin(a, b) || mayJoin(b, a))) pairing.add(pair);
  }
  for (const [id, foes] of [...contacts].sort(([, a], [, b]) => a.length - b.length)) {
    if (foesMet(id) > 0) continue;
    // Prefer a foe with no fight yet, then one that can be taken from a group, then the least outnumbered.
    const cost = (foe: FigureId): number => (isOneOfMany(foe) ? 1 / 2 : foesMet(foe));
    const foe = foes.reduce((best, each) => (cost(each) < cost(best) ? each : best));
    if (isOneOfMany(foe)) pairing.part(foe);
    pairing.add([id, foe]);
  }
  return [...pairing.all];
}

/** Updates the pairs of the whole table, recomputing only the combats that the changed figures are in or have left. */
export function splitAgain(battle: HeroicBattle, pairs: Pairs, changed: readonly HeroicFigure[]): Pairs {
  if (changed === battle.figures) return splitCombats(battle, pairs);
  const ids = new Set(changed.map(({ id }) => id));
  const parted = pairs.filter(([a, b]) => ids.has(a) || ids.has(b)).flat();
  const around = [...changed, ...parted.map((id) => figureOf(battle, id))];
  const touched = new Set([...ids, ...parted, ...contactsAround(battle, around).keys()]);
  const isTouched = ([a, b]: Pair): boolean => touched.has(a) || touched.has(b);
  const fresh = splitCombats(battle, pairs.filter(isTouched), around);
  const kept = pairs.filter((pair) => !isTouched(pair) || fresh.includes(pair));
  return [...kept, ...fresh.filter((pair) => !pairs.includes(pair))];
}

export function fightOf(pairs: Pairs, id: FigureId): Fight | undefined {
  const [pair] = Pairing.of(pairs).with(id);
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
