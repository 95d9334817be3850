/** One battle, played from beginning to end by the computer. */
import type { Battle } from "../../rules/battle/battle.ts";
import { submit } from "../../rules/commands/adjudicate.ts";
import type { Command } from "../../rules/commands/command.ts";
import { isRefusal, type Refusal } from "../../rules/commands/refusal.ts";
import { diceFrom, seededPick } from "../../rules/dice/seeded.ts";
import { type Entry, Journal } from "../../rules/journal/journal.ts";
import type { GamePlay } from "../game.ts";
import { Opponent, type OpponentOptions } from "../opponent.ts";
import { planFor, type PlanRequest } from "../planner.ts";
import type { Plan } from "../posture.ts";

/** A battle with no limit of its own is decided on points after this many rounds. */
export const LONGEST_BATTLE = 40;

/** So many refusals in a row mean that the battle is stuck. */
const MAX_REFUSALS = 1000;

/** Every battle of every run has dice of its own. */
export function seedOf(run: number, battle: number): number {
  return (seededPick(run)(2 ** 31) + battle) | 0;
}

/** The battle with every squad in the computer's hands, under rules that are enforced and sure to end it. */
function forTheComputer(battle: Battle): Battle {
  const { settings, squads } = battle;
  return {
    ...battle,
    settings: {
      ...settings,
      enforcement: "enforce",
      dice: "rolled",
      rounds: settings.rounds ?? LONGEST_BATTLE,
    },
    squads: squads.map((squad) => ({ ...squad, player: null, computer: true })),
  };
}

/** Returns the journal after each accepted command, and returns it when the battle is over. */
export function* selfPlay(
  game: GamePlay,
  start: Battle,
  seed: number,
  strategies?: OpponentOptions["strategies"],
  plans?: OpponentOptions["plans"],
): Generator<Journal, Journal> {
  return yield* playing(game, forTheComputer(start), seed, {
    ...(strategies && { strategies }),
    ...(plans && { plans }),
  });
}

/** The best plan for a side at the hard level. */
export function think(game: GamePlay, request: PlanRequest): Plan {
  return planFor(game, request, (start, side, plan, seed, isDone) => {
    let battle = start;
    for ({ battle } of playing(game, start, seed, { plans: new Map([[side, plan]]) }))
      if (isDone(battle)) break;
    return battle;
  });
}

function* playing(
  game: GamePlay,
  start: Battle,
  seed: number,
  options: Omit<OpponentOptions, "pick">,
): Generator<Journal, Journal> {
  const journal = new Journal(game.ruleset, start);
  const pick = seededPick(seed);
  const dice = diceFrom(pick);
  const opponent = new Opponent(game, journal, { pick, ...options });
  const squads = start.squads.map(({ id }) => id);
  const send = (command: Command): Entry | Refusal => {
    const sender = { id: "computer", gm: command.type === "begin", squads };
    return submit(journal, { id: String(journal.entries.length), command, sender }, dice);
  };

  for (let refusals = 0; journal.battle.stage !== "over";) {
    const { stage, round } = journal.battle;
    const request = opponent.toPlan();
    if (request) opponent.follow(request, think(game, request));
    const command = stage === "setUp" ? ({ type: "begin" } as const) : opponent.next();
    if (!command) throw new Error(`Nobody can act in round ${round} of the battle with seed ${seed}.`);
    const outcome = send(command);
    refusals = isRefusal(outcome) ? refusals + 1 : 0;
    if (!isRefusal(outcome)) yield journal;
    else if (refusals > MAX_REFUSALS)
      throw new Error(`The battle with seed ${seed} is stuck in round ${round}: ${outcome.code}.`);
  }
  return journal;
}

export function playOut(...how: Parameters<typeof selfPlay>): Journal {
  const steps = selfPlay(...how);
  let step = steps.next();
  while (!step.done) step = steps.next();
  return step.value;
}
