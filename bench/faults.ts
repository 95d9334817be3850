/** What must hold after every command of every battle, whoever plays it. */
import { deepEqual } from "fast-equals";
import { readBattleFile, writeBattleFile } from "../src/formats/battles/battle-file.ts";
import { digestOf } from "../src/formats/battles/digest.ts";
import { GAMES } from "../src/games/index.ts";
import { selfPlay } from "../src/opponent/simulator/self-play.ts";
import type { Strategy } from "../src/opponent/strategy.ts";
import { judgeTurnAction } from "../src/rules/commands/act.ts";
import type { Battle } from "../src/rules/battle/battle.ts";
import { applyEvents } from "../src/rules/journal/draft.ts";
import type { BattleEvent } from "../src/rules/journal/events.ts";
import { type Figure, isOnTable, type SideId } from "../src/rules/battle/figure.ts";
import type { Journal } from "../src/rules/journal/journal.ts";
import type { Ruleset } from "../src/rules/ruleset/ruleset.ts";
import { opponentsOf } from "../src/games/colonial/rules/status.ts";
import type { ColonialBattle } from "../src/games/colonial/rules/state.ts";
import { gap } from "../src/rules/geometry/base.ts";
import { POOLS } from "../src/games/heroic/rules/heroes/points.ts";
import type { HeroicFigure } from "../src/games/heroic/rules/state.ts";

const ROUNDING = 1e-4;
const MAX_ON_ONE = 3;

/** Plays a battle, and throws at the first command after which something is wrong. */
export function playChecked(start: Battle, seed: number, strategies: ReadonlyMap<SideId, Strategy>): Journal {
  let [last, before, replayed]: [Journal?, Battle?, Battle?] = [];
  for (const journal of selfPlay(GAMES.get(start.ruleset), start, seed, strategies)) {
    const { ruleset, battle, entries } = journal;
    const stored = JSON.parse(JSON.stringify(entries.at(-1)?.events)) as BattleEvent[];
    replayed = applyEvents(replayed ?? journal.start, stored);
    const [fault] = deepEqual(replayed, battle) ? faultsIn(ruleset, battle, before) : ["the replay differs"];
    if (fault !== undefined)
      throw new Error(
        `After command ${entries.length}, ${JSON.stringify(entries.at(-1)?.command)}: ${fault}.`,
      );
    [last, before] = [journal, battle];
  }
  if (
    !last ||
    digestOf(readBattleFile(GAMES, writeBattleFile(last)).journal.battle) !== digestOf(last.battle)
  )
    throw new Error("The saved battle does not replay to the same end.");
  return last;
}

/** Given a sound battle `before` it, only the figures that have changed since are looked at. */
export function* faultsIn(ruleset: Ruleset, battle: Battle, before?: Battle): Iterable<string> {
  const changed = battle.figures.filter((figure, place) => figure !== before?.figures[place]);
  for (const figure of changed) {
    yield* overlaps(battle, figure);
    if (!ruleset.schemas.condition.safeParse(figure.condition).success)
      yield `${figure.id} has a count out of range`;
    if (ruleset.id === "heroic") yield* overspent(figure as HeroicFigure);
  }
  if (!ruleset.schemas.turn.safeParse(battle.turn).success) yield "the turn has a count out of range";
  if (ruleset.id === "colonial") yield* crowdedMelees(battle as ColonialBattle, before);
  if (!someoneCanAct(ruleset, battle)) yield "nobody can act";
}

function* overlaps({ figures }: Battle, figure: Figure): Iterable<string> {
  for (const other of isOnTable(figure) ? figures : [])
    if (other !== figure && isOnTable(other) && gap(figure, other) < -ROUNDING)
      yield `${figure.id} overlaps ${other.id}`;
}

function* overspent({ id, profile, condition }: HeroicFigure): Iterable<string> {
  for (const pool of POOLS)
    if (condition[`${pool}Spent`] > profile[pool]) yield `${id} has less than no ${pool}`;
}

/**
 * C34: nobody moves into a melee that is full. A stunned figure may come round as a fourth in contact, and
 * then stays out of the fight. The heroic rules set no such limit.
 */
function* crowdedMelees(battle: ColonialBattle, before: Battle | undefined): Iterable<string> {
  const moved = battle.figures.filter(({ at }, place) => at !== before?.figures[place]?.at);
  for (const figure of moved.flatMap((each) => [each, ...opponentsOf(battle, each)]))
    if (opponentsOf(battle, figure).length > MAX_ON_ONE) yield `more than three are on ${figure.id}`;
}

function someoneCanAct(ruleset: Ruleset, battle: Battle): boolean {
  const { stage, pending, squads } = battle;
  if (pending) return pending.question.kind !== "choice" || pending.question.options.length > 0;
  if (stage !== "playing") return true;
  const { sides } = ruleset.due(battle);
  return (
    squads.some(({ side }) => sides.includes(side)) &&
    ruleset.turnActions.some(
      (action) => !judgeTurnAction(battle, action, action.options?.(battle)[0]?.id).refusal,
    )
  );
}
