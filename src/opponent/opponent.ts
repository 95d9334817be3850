import type { Battle, Pending } from "../rules/battle/battle.ts";
import type { SideId } from "../rules/battle/figure.ts";
import { knownTo } from "../rules/battle/knowledge.ts";
import { judgeTurnAction } from "../rules/commands/act.ts";
import { answerTo, type Command } from "../rules/commands/command.ts";
import { DICE } from "../rules/dice/die.ts";
import type { Question } from "../rules/dice/question.ts";
import { sealOf, secretOf } from "../rules/dice/seal.ts";
import type { Pick } from "../rules/dice/seeded.ts";
import { type Journal, sidesDue } from "../rules/journal/journal.ts";
import { areComputers, hasComputer, sideAnswering } from "./computer-squads.ts";
import type { GamePlay } from "./game.ts";
import type { PlanRequest } from "./planner.ts";
import { oneOf, type SideView, type Strategy } from "./strategy.ts";
import type { Plan } from "./posture.ts";
import { tactician } from "./tactician/tactician.ts";

/** Stores the secrets of sealed bids, by seal, until they are revealed. */
export interface Secrets {
  get(seal: string): string | undefined;
  set(seal: string, secret: string): unknown;
}

export interface OpponentOptions {
  readonly pick: Pick;
  readonly secrets?: Secrets;
  /** Strategies that replace the default one, by side. */
  readonly strategies?: ReadonlyMap<SideId, Strategy>;
  /** Fixed plans, by side. */
  readonly plans?: ReadonlyMap<SideId, Plan>;
}

const SALT_DIGITS = 32;

/** Plays the computer's squads in one battle. All that it needs is in the journal, so it can take over at any point. */
export class Opponent {
  readonly #pick: Pick;
  readonly #secrets: Secrets;
  readonly #strategies: ReadonlyMap<SideId, Strategy>;
  readonly #plans = new Map<SideId, { round?: number; plan: Plan }>();
  #turn: { name: string; commands: Iterator<Command, undefined> } | undefined;

  constructor(
    private readonly game: GamePlay,
    private readonly journal: Journal,
    { pick, secrets = new Map(), strategies = new Map(), plans = new Map() }: OpponentOptions,
  ) {
    for (const [side, plan] of plans) this.#plans.set(side, { plan });
    this.#pick = pick;
    this.#secrets = secrets;
    this.#strategies = strategies;
  }

  /** The command to send now, or nothing while it waits for a player. It must be sent before this is called again. */
  next(): Command | undefined {
    const { battle, ruleset } = this.journal;
    if (battle.pending) return this.answer(battle.pending);
    if (battle.stage !== "playing") return undefined;

    const { sides, title } = ruleset.due(battle);
    const squads = battle.squads.filter(({ computer }) => computer).map(({ id }) => id);
    const name = JSON.stringify([battle.round, sides, title, squads]);
    if (name !== this.#turn?.name) this.#turn = { name, commands: this.playTurn(sides) };
    const command = this.#turn.commands.next().value;
    if (command || !areComputers(battle, sides)) return command;

    this.reconsider();
    return this.endTurnCommand();
  }

  /**
   * The planning request of a hard-level side that has no plan for this round. The caller runs it, and passes the
   * result to `follow`.
   */
  toPlan(): PlanRequest | undefined {
    const { battle } = this.journal;
    if (battle.pending || !battle.squads.some(({ level }) => level === "hard")) return undefined;
    const side = sidesDue(this.journal).find(
      (id) =>
        this.#plans.get(id)?.round !== battle.round &&
        battle.squads.some((squad) => squad.side === id && squad.computer && squad.level === "hard"),
    );
    return side === undefined
      ? undefined
      : { battle: this.viewFor(side).battle, side, seed: this.#pick(2 ** 16) };
  }

  follow({ battle, side }: PlanRequest, plan: Plan): void {
    this.#plans.set(side, { round: battle.round, plan });
    this.reconsider();
  }

  /** Discards the commands in progress, as is needed after an undo. */
  reconsider(): void {
    this.#turn = undefined;
  }

  private *playTurn(sides: readonly SideId[]): Generator<Command, undefined> {
    for (const side of sides)
      if (hasComputer(this.journal.battle, side)) yield* this.strategyOf(side).playTurn(this.viewFor(side));
  }

  private endTurnCommand(): Command | undefined {
    const { battle, ruleset } = this.journal;
    const action = ruleset.turnActions.find(
      (each) => !judgeTurnAction(battle, each, each.options?.(battle)[0]?.id).refusal,
    );
    return action && { type: "act", action: action.id, figures: [] };
  }

  private answer(pending: Pending): Command | undefined {
    const { question } = pending;
    const side = sideAnswering(this.journal.battle, question);
    if (side === undefined) return undefined;
    return answerTo(pending, this.reply(side, question));
  }

  private reply(side: SideId, question: Question): string {
    switch (question.kind) {
      case "choice":
        return this.strategyOf(side).choose(this.viewFor(side), question);
      case "dice":
        return Array.from({ length: question.count }, () => oneOf(this.#pick, DICE[question.die].faces)).join(
          " ",
        );
      case "seal":
        return this.seal(this.strategyOf(side).bid(this.viewFor(side), question));
      case "reveal":
        // A secret that stayed in another browser forfeits the bid, and the battle goes on.
        return this.#secrets.get(question.seal) ?? "";
    }
  }

  private seal(bid: number): string {
    const salt = Array.from({ length: SALT_DIGITS }, () => this.#pick(16).toString(16)).join("");
    const secret = secretOf(bid, salt);
    const seal = sealOf(secret);
    this.#secrets.set(seal, secret);
    return seal;
  }

  private strategyOf(side: SideId): Strategy {
    return this.#strategies.get(side) ?? this.game.strategy ?? tactician;
  }

  /** A plan that was made for one round holds for no other, as after a rewind. */
  private planOf(side: SideId): Plan | undefined {
    const { round = this.journal.battle.round, plan } = this.#plans.get(side) ?? {};
    return round === this.journal.battle.round ? plan : undefined;
  }

  /** A strategy sees the battle only through this, so it cannot learn what its side does not know. */
  private viewFor(side: SideId): SideView {
    const { journal } = this;
    let seen: { whole: Battle; known: Battle } | undefined;
    return {
      ruleset: journal.ruleset,
      tactics: this.game.tactics,
      side,
      pick: this.#pick,
      plan: this.planOf(side),
      get battle(): Battle {
        if (seen?.whole !== journal.battle)
          seen = { whole: journal.battle, known: enforced(knownTo(journal.battle, [side])) };
        return seen.known;
      },
    };
  }
}

/** The computer always plays with the rules enforced, whatever the GM's setting. */
function enforced(battle: Battle): Battle {
  return { ...battle, settings: { ...battle.settings, enforcement: "enforce" } };
}
