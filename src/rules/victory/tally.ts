import type { Battle, Squad } from "../battle/battle.ts";
import { squadIn } from "../battle/figure-index.ts";
import { type Figure, isFighter, isLost, type Presence, type SquadId } from "../battle/figure.ts";
import { areAllied, figureOf, sideOf } from "../battle/forces.ts";
import type { Play } from "../commands/play.ts";
import type { Ruleset } from "../ruleset/ruleset.ts";
import type { RulesetTypes } from "../ruleset/types.ts";

/** Where one figure stands for a whole squad: how many fighters that is. */
export type Headcount<R extends RulesetTypes = RulesetTypes> = NonNullable<Ruleset<R>["headcount"]>;

export interface Tally {
  readonly squad: Squad;
  readonly began: number;
  /** Those that are not lost. It includes `exited` and `reserve`. */
  readonly standing: number;
  readonly casualties: number;
  readonly gone: number;
  readonly exited: number;
  readonly reserve: number;
}

/** A fighter counts with the squad that it began in, so that merging or splitting squads changes no score. */
export function tallySquad(battle: Battle, squad: Squad, headcount?: Headcount): Tally {
  const own = tallyMembers(battle, squad, headcount);
  if (!headcount) return own;
  const standing = Math.min(own.standing, own.began) + (headsTakenIn(battle, headcount).get(squad.id) ?? 0);
  return { ...own, standing, casualties: own.began - standing - own.gone };
}

/**
 * A figure that stands for a squad does not record where its fighters began. Those beyond its strength have joined it
 * from squads that have nobody left: of its own side first, and then of its allies. Returns how many each squad gave.
 */
function headsTakenIn(battle: Battle, headcount: Headcount): Map<SquadId, number> {
  const tallies = battle.squads.map((squad) => tallyMembers(battle, squad, headcount));
  const emptied = tallies.filter(({ standing }) => standing === 0);
  const given = new Map<SquadId, number>();
  for (const { squad: host, began, standing } of tallies) {
    const friends = emptied.filter(({ squad }) => areAllied(battle, host.side, squad.side));
    const isOwn = ({ squad }: Tally): number => Number(squad.side === host.side);
    let surplus = Math.max(0, standing - began);
    for (const { squad, casualties } of friends.sort((a, b) => isOwn(b) - isOwn(a))) {
      const before = given.get(squad.id) ?? 0;
      const heads = Math.min(surplus, casualties - before);
      given.set(squad.id, before + heads);
      surplus -= heads;
    }
  }
  return given;
}

function tallyMembers(battle: Battle, squad: Squad, headcount?: Headcount): Tally {
  const transfers = battle.sides.flatMap((side) => side.transfers ?? []);
  const stayed = squadIn(battle.figures, squad.id).filter(({ id }) =>
    transfers.every(({ figure }) => figure !== id),
  );
  const moved = transfers
    .filter(({ from }) => from === squad.id)
    .map(({ figure }) => figureOf(battle, figure));
  return tallyFigures(squad, [...stayed, ...moved], headcount);
}

export function tallyFigures(squad: Squad, members: readonly Figure[], headcount?: Headcount): Tally {
  const fighters = members.filter(isFighter);
  const heads = (counts: (figure: Figure) => boolean): number =>
    fighters.reduce((sum, each) => sum + (counts(each) ? (headcount?.(each) ?? 1) : 0), 0);
  const headsThatAre = (wanted: Presence): number => heads(({ presence }) => presence === wanted);
  const began = headcount ? squad.strength : fighters.length;
  const standing = heads((figure) => !isLost(figure));
  const gone = headsThatAre("gone");
  return {
    squad,
    began,
    standing,
    casualties: began - standing - gone,
    gone,
    exited: headsThatAre("exited"),
    reserve: headsThatAre("reserve"),
  };
}

/** Records the squad that a fighter began in, the first time that it changes squads. `figure` is as it was before. */
export function recordTransfer(play: Play, figure: Figure): void {
  const isRecorded = play.battle.sides.some(({ transfers }) =>
    transfers?.some((each) => each.figure === figure.id),
  );
  if (isRecorded || !isFighter(figure)) return;
  const side = sideOf(play.battle, figure.side);
  play.setItem("sides", {
    ...side,
    transfers: [...(side.transfers ?? []), { figure: figure.id, from: figure.squad }],
  });
}
