import type { Battle } from "../../rules/battle/battle.ts";
import type { Figure, FigureId } from "../../rules/battle/figure.ts";
import { figureOf } from "../../rules/battle/forces.ts";
import type { Ruleset } from "../../rules/battle/ruleset.ts";
import type { Post } from "../strategy.ts";
import type { Menace, Outlook, Tactics } from "../tactics/tactics.ts";
import { enemiesByRange } from "../uses.ts";
import { outlookOf } from "./outlook.ts";

/** One figure's view of the battle at one moment. What is costly is worked out when it is first needed. */
export class Situation {
  readonly ruleset: Ruleset;
  readonly battle: Battle;
  readonly figure: Figure;
  readonly outlook: Outlook;
  #enemies: readonly Figure[] | undefined;
  #menace: Menace | undefined;

  constructor(
    post: Post,
    readonly tactics: Tactics,
    id: FigureId,
  ) {
    this.ruleset = post.ruleset;
    this.battle = post.battle;
    this.figure = figureOf(post.battle, id);
    this.outlook = outlookOf(post, tactics);
  }

  /** The nearest first. */
  get enemies(): readonly Figure[] {
    return (this.#enemies ??= enemiesByRange(this.battle, this.figure));
  }

  get menace(): Menace {
    return (this.#menace ??= this.tactics.menace(this.battle, this.figure));
  }

  /** Infinity if the battle has no limit. */
  get roundsAfterThis(): number {
    return (this.battle.settings.rounds ?? Infinity) - this.battle.round;
  }
}
