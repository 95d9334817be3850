/** Friends that block each other at a gate, a door or a ladder. */
import type { FigureId } from "../../rules/battle/figure.ts";
import { figuresAlong } from "../../rules/battle/forces.ts";
import type { Command } from "../../rules/commands/command.ts";
import { gap } from "../../rules/geometry/base.ts";
import { obstruction } from "../../rules/geometry/passage.ts";
import { cutPath, endOf, type Path } from "../../rules/geometry/path.ts";
import { bearing, type Cm, step } from "../../rules/geometry/point.ts";
import { phrase } from "../../rules/phrase.ts";
import { MoveFinder } from "../move-finder.ts";
import { withReason } from "../reasons.ts";
import type { SideView } from "../strategy.ts";
import { moving } from "../uses.ts";
import type { Situation } from "./situation.ts";

/** A figure that has a way to go and found no move to make. */
export interface Waiting {
  readonly situation: Situation;
  readonly way: Path;
  readonly left: Cm;
}

/** In bases: how much of its way a figure needs clear, and how near to it the others step back. */
const ROOM = { ahead: 1.5, round: 3 };
/** Radians off the line straight back, in the order tried. */
const TURNS = [0, 0.5, -0.5, 1, -1, 1.5, -1.5];

/** Where the foremost of a crowd is blocked only by those behind it, they step back, and it plays again. */
export function* clearJams(
  view: SideView,
  waiting: readonly Waiting[],
  playAgain: (id: FigureId) => Iterable<Command>,
): Iterable<Command> {
  let queue = waiting.toSorted((a, b) => a.left - b.left);
  for (let [first] = queue; first; [first] = queue) {
    const { figure } = first.situation;
    const isNear = ({ situation }: Waiting): boolean =>
      gap(figure, situation.figure) < ROOM.round * figure.base;
    const crowd = queue
      .slice(1)
      .filter(isNear)
      .map(({ situation }) => situation.figure);
    queue = queue.filter((each) => !isNear(each));

    const { battle } = view;
    const path = cutPath(first.way, ROOM.ahead * figure.base);
    const blockers = figuresAlong(battle, path, figure.base / 2).filter(
      (other) => obstruction({ table: battle.table, mover: figure, path, others: [other] })?.kind === "base",
    );
    if (blockers.length === 0 || !blockers.every(({ id }) => crowd.some((each) => each.id === id))) continue;

    for (const other of crowd.sort((a, b) => gap(figure, b) - gap(figure, a))) {
      const finder = new MoveFinder(view.ruleset, view.battle, other);
      for (const turn of TURNS) {
        const plan = finder.along([
          other.at,
          step(other.at, bearing(endOf(path), other.at) + turn, other.base),
        ]);
        if (plan?.contacts.length !== 0 || finder.hurdlesOn(plan.path).length > 0) continue;
        yield withReason(moving(plan), () => phrase("hint.makeWay", { figure: { figure: other.id } }));
        break;
      }
    }
    yield* playAgain(figure.id);
  }
}
