/** H27: winners strike once for each Attack, and share their strikes as they like. */
import { type FigureId, isInPlay } from "../../../../rules/battle/figure.ts";
import type { Procedure } from "../../../../rules/dice/procedure.ts";
import { choose, type Option } from "../../../../rules/dice/question.ts";
import { phrase } from "../../../../rules/phrase.ts";
import { specials } from "../specials.ts";
import { hit, toughnessOf } from "../wounds/casualties.ts";
import { mountOf } from "../kit.ts";
import { pointsOf } from "../heroes/points.ts";
import type { HeroicBattle, HeroicPlay } from "../state.ts";
import type { Tables } from "../tables.ts";
import { type Blow, chanceToSlay } from "../wounds/wound.ts";
import type { Fighter, Strikes } from "./fighters.ts";

/** A target for strikes: a loser, or its mount. */
export interface StrikeTarget {
  readonly id: FigureId;
  /** Trapped or prone, or both. */
  readonly helpless: boolean;
  readonly sheltered: boolean;
  /** The signature of its special rules, and of those that reach it. */
  readonly rules: string;
}

export function strikeTargetsOn(
  battle: HeroicBattle,
  { figure, sheltered }: Fighter,
  helpless: boolean,
): StrikeTarget[] {
  const mount = mountOf(battle, figure);
  return [figure, ...(mount ? [mount] : [])].map((each) => ({
    id: each.id,
    helpless,
    sheltered,
    rules: specials.signatureOf(battle, each),
  }));
}

/** H27, H32: the rolls that some strikes make. */
export function rollsOfStrikes(
  strikes: number,
  blow: Blow,
  target: Pick<StrikeTarget, "helpless" | "sheltered">,
  { fighting }: Tables,
): Blow[] {
  return Array<Blow>(strikes * (target.helpless ? fighting.trappedRolls : 1)).fill({
    ...blow,
    overBarrier: target.sheltered,
  });
}

type Striker = Pick<Fighter, "figure"> & Pick<Strikes, "blowAt">;

export function* strike(
  play: HeroicPlay,
  winners: readonly Fighter[],
  targets: readonly StrikeTarget[],
): Procedure {
  const strikers = winners.flatMap(({ figure, strikes }) =>
    strikes.flatMap((each) => Array<Striker>(each.count).fill({ figure, blowAt: each.blowAt })),
  );
  let committed: StrikeTarget | undefined;
  for (const [index, striker] of strikers.entries()) {
    const standing = targets.filter(({ id }) => isInPlay(play.figure(id)));
    const aim: StrikeChoice | undefined =
      committed && standing.includes(committed)
        ? { target: committed, all: true }
        : yield* pickTarget(play, striker, standing, strikers.slice(index));
    if (!aim) return;
    committed = aim.all ? aim.target : undefined;
    for (const blow of rollsOfStrikes(1, striker.blowAt(aim.target.id), aim.target, play.battle.tables))
      yield* hit(play, aim.target.id, blow, pointsOf(play, striker.figure.id));
  }
}

interface StrikeChoice {
  readonly target: StrikeTarget;
  /** The side's other strikes go the same way, until it falls. */
  readonly all: boolean;
}

/** Nobody is asked to choose between losers that are alike in every way. */
function* pickTarget(
  play: HeroicPlay,
  striker: Striker,
  targets: readonly StrikeTarget[],
  strikes: readonly Striker[],
): Procedure<StrikeChoice | undefined> {
  const [{ battle }, left] = [play, strikes.length];
  const kinds = new Map<string, StrikeTarget>();
  for (const target of targets) {
    const { profile, condition, tags } = play.figure(target.id);
    const kind = JSON.stringify([
      profile,
      tags,
      condition.woundsLost,
      condition.fateSpent,
      target.helpless,
      target.sheltered,
      target.rules,
      striker.blowAt(target.id),
    ]);
    if (!kinds.has(kind)) kinds.set(kind, target);
  }
  const distinct = [...kinds.values()];
  if (distinct.length <= 1) return distinct[0] && { target: distinct[0], all: false };

  const slaying = (target: StrikeTarget, by: readonly Striker[] = [striker]): number =>
    chanceToSlay(
      [...new Set(by)].flatMap((winner) =>
        rollsOfStrikes(
          by.filter((each) => each === winner).length,
          winner.blowAt(target.id),
          target,
          battle.tables,
        ),
      ),
      toughnessOf(battle, play.figure(target.id)),
      battle.tables,
    );
  const [likeliest] = distinct
    .filter(({ id }) => play.figure(id).kind !== "mount")
    .sort((a, b) => slaying(b) - slaying(a));
  const option = (how: "all" | "one", { id, ...target }: StrikeTarget): Option => ({
    id: `${how}:${id}`,
    odds: [{ of: "slays", chance: slaying({ id, ...target }, how === "all" ? strikes : [striker]) }],
    label:
      how === "all"
        ? phrase("heroic.option.strikeAll", { target: { figure: id } })
        : phrase("heroic.option.strikeOnce", { target: { figure: id } }),
    figures: [id],
  });
  const answer = yield* choose({
    figure: striker.figure.id,
    side: striker.figure.side,
    prompt: phrase("heroic.ask.strike", { figure: { figure: striker.figure.id }, left }),
    options: [
      ...distinct.map((target) => option("all", target)),
      ...(left > 1 ? distinct.map((target) => option("one", target)) : []),
    ],
    suggested: `all:${(likeliest ?? distinct[0])?.id ?? ""}`,
  });
  const target = distinct.find(({ id }) => answer === `all:${id}` || answer === `one:${id}`);
  return target && { target, all: answer.startsWith("all:") };
}
