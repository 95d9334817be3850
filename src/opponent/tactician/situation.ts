import type { Battle } from "../../rules/battle/battle.ts";
import type { Figure, FigureId } from "../../rules/battle/figure.ts";
import { figureOf, squadOf } from "../../rules/battle/forces.ts";
import type { Ruleset } from "../../rules/ruleset/ruleset.ts";
import { goingOf } from "../../rules/ways/figure-going.ts";
import type { Going } from "../../rules/ways/going.ts";
import type { SideView } from "../strategy.ts";
import type { Tactics, Threat, Valuation } from "../tactics.ts";
import { enemiesByRange } from "../uses.ts";
import { BEGINNER, type Posture, USUAL } from "../posture.ts";
import { valuationOf } from "./valuation.ts";

/** One figure's view of the battle at one moment. What is costly is worked out when it is first needed. */
export class Situation {
  readonly ruleset: Ruleset;
  readonly battle: Battle;
  readonly figure: Figure;
  readonly valuation: Valuation;
  readonly posture: Posture;
  /** Whether the figure is played with a beginner's mistakes. */
  readonly isBeginner: boolean;
  readonly isLeader: boolean;
  #enemies: readonly Figure[] | undefined;
  #threat: Threat | undefined;
  #going: Going | undefined;

  constructor(
    view: SideView,
    readonly tactics: Tactics,
    id: FigureId,
  ) {
    this.ruleset = view.ruleset;
    this.battle = view.battle;
    this.figure = figureOf(view.battle, id);
    const { level, leader } = squadOf(view.battle, this.figure.squad);
    this.isBeginner = level === "easy";
    this.isLeader = leader === id || this.figure.kind === "leader";
    const ofLevel = this.isBeginner ? BEGINNER : ((level === "hard" ? tactics.posture : undefined) ?? USUAL);
    this.posture = view.plan?.[this.figure.squad] ?? ofLevel;
    this.valuation = valuationOf(view, tactics, this.posture.foresight);
  }

  /** The nearest first. */
  get enemies(): readonly Figure[] {
    return (this.#enemies ??= enemiesByRange(this.battle, this.figure));
  }

  get threat(): Threat {
    return (this.#threat ??= this.tactics.threat(this.battle, this.figure));
  }

  get going(): Going {
    return (this.#going ??= goingOf(this.ruleset.movement, this.battle, this.figure));
  }

  /** Infinity if the battle has no limit. */
  get roundsAfterThis(): number {
    return (this.battle.settings.rounds ?? Infinity) - this.battle.round;
  }
}
