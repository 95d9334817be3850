/** H27: winners strike once for each Attack, and share their strikes as they like. */
import { type FigureId, isInPlay } from "../../../../rules/battle/figure.ts";
import type { Procedure } from "../../../../rules/dice/procedure.ts";
import { choose, type Option } from "../../../../rules/dice/question.ts";
import { phrase } from "../../../../rules/phrase.ts";
import { hit, toughnessOf } from "../wounds/casualties.ts";
import { mountOf } from "../kit.ts";
import { pointsOf } from "../heroes/points.ts";
import type { HeroicBattle, HeroicPlay } from "../state.ts";
import type { Tables } from "../tables.ts";
import { type Blow, chanceToSlay } from "../wounds/wound.ts";
import type { Fighter } from "./fighters.ts";

/** A target for strikes: a loser, or its mount. */
export interface Mark {
  readonly id: FigureId;
  /** Trapped or prone, or both. */
  readonly helpless: boolean;
  readonly sheltered: boolean;
}

export function marksOn(battle: HeroicBattle, { figure, sheltered }: Fighter, helpless: boolean): Mark[] {
  const mount = mountOf(battle, figure);
  return [figure, ...(mount ? [mount] : [])].map(({ id }) => ({ id, helpless, sheltered }));
}

/** H27, H32: the rolls that one strike makes. */
export function rollsOfStrike(blow: Blow, mark: Omit<Mark, "id">, { fighting }: Tables): Blow[] {
  return Array<Blow>(mark.helpless ? fighting.trappedRolls : 1).fill({
    ...blow,
    overBarrier: mark.sheltered,
  });
}

export function* strike(play: HeroicPlay, winners: readonly Fighter[], marks: readonly Mark[]): Procedure {
  const strikers = winners.flatMap((winner) => Array<Fighter>(winner.strikes).fill(winner));
  let sworn: Mark | undefined;
  for (const [index, striker] of strikers.entries()) {
    const standing = marks.filter(({ id }) => isInPlay(play.figure(id)));
    const aim: StrikeChoice | undefined =
      sworn && standing.includes(sworn)
        ? { mark: sworn, all: true }
        : yield* pickMark(play, striker, standing, strikers.slice(index));
    if (!aim) return;
    sworn = aim.all ? aim.mark : undefined;
    for (const blow of rollsOfStrike(striker.blow, aim.mark, play.battle.tables))
      yield* hit(play, aim.mark.id, blow, pointsOf(play, striker.figure.id));
  }
}

interface StrikeChoice {
  readonly mark: Mark;
  /** The side's other strikes go the same way, until it falls. */
  readonly all: boolean;
}

/** Nobody is asked to choose between losers that are alike in every way. */
function* pickMark(
  play: HeroicPlay,
  striker: Fighter,
  marks: readonly Mark[],
  strikes: readonly Fighter[],
): Procedure<StrikeChoice | undefined> {
  const [{ battle }, left] = [play, strikes.length];
  const kinds = new Map<string, Mark>();
  for (const mark of marks) {
    const { profile, condition, tags } = play.figure(mark.id);
    const kind = JSON.stringify([
      profile,
      tags,
      condition.woundsLost,
      condition.fateSpent,
      mark.helpless,
      mark.sheltered,
    ]);
    if (!kinds.has(kind)) kinds.set(kind, mark);
  }
  const distinct = [...kinds.values()];
  if (distinct.length <= 1) return distinct[0] && { mark: distinct[0], all: false };

  const slaying = (mark: Mark, by: readonly Fighter[] = [striker]): number =>
    chanceToSlay(
      by.flatMap(({ blow }) => rollsOfStrike(blow, mark, battle.tables)),
      toughnessOf(battle, play.figure(mark.id)),
      battle.tables,
    );
  const [likeliest] = distinct
    .filter(({ id }) => play.figure(id).kind !== "mount")
    .sort((a, b) => slaying(b) - slaying(a));
  const option = (how: "all" | "one", { id, ...mark }: Mark): Option => ({
    id: `${how}:${id}`,
    odds: [{ of: "slays", chance: slaying({ id, ...mark }, how === "all" ? strikes : [striker]) }],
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
      ...distinct.map((mark) => option("all", mark)),
      ...(left > 1 ? distinct.map((mark) => option("one", mark)) : []),
    ],
    suggested: `all:${(likeliest ?? distinct[0])?.id ?? ""}`,
  });
  const mark = distinct.find(({ id }) => answer === `all:${id}` || answer === `one:${id}`);
  return mark && { mark, all: answer.startsWith("all:") };
}
