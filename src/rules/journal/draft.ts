/** How changes alter a battle. */
import type { Battle } from "../battle/battle.ts";
import { battleWith, figureWith } from "../battle/copies.ts";
import { type BattleEvent, type Change, isChange } from "./events.ts";
import type { Figure, FigureId } from "../battle/figure.ts";
import { figureOf } from "../battle/forces.ts";
import { spliced } from "../battle/lists.ts";
import { replaceIn } from "../battle/figure-index.ts";
import type { RulesetTypes } from "../ruleset/types.ts";

/** A battle being changed. Changed figures are buffered until the battle is read, since each update copies the list. */
export class Draft<R extends RulesetTypes = RulesetTypes> {
  #battle: Battle<R>;
  readonly #held = new Map<FigureId, Figure<R>>();

  constructor(battle: Battle<R>) {
    this.#battle = battle;
  }

  /** The battle after every change so far. */
  get battle(): Battle<R> {
    if (this.#held.size > 0) {
      this.#battle = battleWith(this.#battle, {
        figures: replaceIn(this.#battle.figures, ...this.#held.values()),
      });
      this.#held.clear();
    }
    return this.#battle;
  }

  figure(id: FigureId): Figure<R> {
    return this.#held.get(id) ?? figureOf(this.#battle, id);
  }

  apply(change: Change): void {
    const { after } = change;
    switch (change.of) {
      case "battle":
        this.#battle = battleWith(this.battle, after);
        return;
      case "list":
        this.#battle = spliced(this.battle, change);
        return;
      case "turn":
        this.#battle = battleWith(this.#battle, { turn: { ...this.#battle.turn, ...after } });
        return;
      case "squad": {
        const squads = this.#battle.squads.map((each) =>
          each.id === change.id ? { ...each, ...after } : each,
        );
        this.#battle = battleWith(this.#battle, { squads });
        return;
      }
      case "figure":
        this.#held.set(change.id, figureWith(this.figure(change.id), after));
        return;
      case "condition": {
        const figure = this.figure(change.id);
        this.#held.set(
          change.id,
          figureWith(figure, { condition: Object.assign({ ...figure.condition }, after) }),
        );
      }
    }
  }
}

export function applyEvents<R extends RulesetTypes>(
  battle: Battle<R>,
  events: readonly BattleEvent[],
): Battle<R> {
  const draft = new Draft(battle);
  for (const event of events) if (isChange(event)) draft.apply(event);
  return draft.battle;
}
