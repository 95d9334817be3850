/** Who goes when a thing is dragged, and where things end up. */
import type { Battle } from "../../rules/battle/battle.ts";
import { type Figure, isFighter, isOnTable } from "../../rules/battle/figure.ts";
import { bearerOf, findFigure, squadOf } from "../../rules/battle/forces.ts";
import { editCommand } from "../../rules/commands/edits.ts";
import type { JudgedMove } from "../../rules/commands/move.ts";
import { Play } from "../../rules/commands/play.ts";
import { impossible, type Refusal } from "../../rules/commands/refusal.ts";
import { commands, type Sender } from "../../rules/commands/sender.ts";
import { gap, nearestTo } from "../../rules/geometry/base.ts";
import { type Cm, type Point, roundedPoint } from "../../rules/geometry/point.ts";
import { sidesDue } from "../../rules/journal/journal.ts";
import { moveAlong } from "../../rules/things/carrying.ts";
import type { Thing } from "../../rules/things/thing.ts";
import type { BattleView } from "../battle-view.ts";
import type { Drag } from "./drop.ts";
import { type Intent, rank } from "./intent.ts";
import { TAKE, triesOf, whyNotOffered } from "./things.ts";

export interface Mover {
  readonly figure: Figure;
  /** How it takes the thing up, if it does not hold it yet. */
  readonly taking?: Intent;
}

/** The holder, or else a figure of the sender's that can take the thing up: one that can move, and is selected if any is. */
export function moverOf(
  view: BattleView,
  sender: Sender,
  selected: readonly Figure[],
  thing: Thing,
): Mover | Refusal {
  const { battle, ruleset } = view;
  if (thing.state === "destroyed") return impossible("thingDestroyed", { thing: thing.name });
  const holder = findFigure(battle, thing.heldBy ?? "");
  if (holder)
    return commands(sender, holder)
      ? { figure: bearerOf(battle, holder) }
      : impossible("notYours", { figure: { figure: holder.id } });

  const own = battle.figures.filter(
    (figure) =>
      isOnTable(figure) &&
      isFighter(figure) &&
      commands(sender, figure) &&
      !squadOf(battle, figure.squad).computer,
  );
  const isSpent = (figure: Figure): boolean =>
    !ruleset.movement.reach(battle, figure).some(({ left }) => left > 0);
  const [best] = triesOf(view, own, thing, TAKE)
    .flatMap((taking) => taking.able.map(({ use: { figure } }) => ({ figure, taking })))
    .sort(
      (a, b) =>
        rank(a.taking) - rank(b.taking) ||
        Number(isSpent(a.figure)) - Number(isSpent(b.figure)) ||
        Number(selected.includes(b.figure)) - Number(selected.includes(a.figure)) ||
        gap(thing, a.figure) - gap(thing, b.figure),
    );
  if (best) return best;

  const due = own.filter(({ side }) => sidesDue(view).includes(side));
  const asked = due.length > 0 ? due : own;
  const nearest = nearestTo(thing, asked);
  if (!nearest) return impossible("nobodyToTake", { thing: thing.name });
  return triesOf(view, asked, thing, TAKE)[0]?.refusal ?? whyNotOffered(battle, nearest, thing);
}

/** The battle as it will be once a thing has been taken up, which needs no dice. */
export function afterTaking(battle: Battle, { action, able }: Intent): Battle {
  const play = new Play(battle);
  for (const { use } of able) action.perform(play, use);
  return play.battle;
}

/** The things that these moves would bring along, where they would then stand. */
export function thingsMovedBy(battle: Battle, moves: readonly JudgedMove[]): Thing[] {
  const held = battle.things.filter(({ heldBy }) => moves.some(({ figure }) => figure === heldBy));
  if (held.length === 0) return [];
  const play = new Play(battle);
  for (const { figure, path } of moves) moveAlong(play, figure, path);
  return play.battle.things.filter(({ id }) => held.some((each) => each.id === id));
}

/** The GM's drag, which asks no rule. The thing stays on the table, and its holder stays beside it. */
export function thingPlacement(battle: Battle, thing: Thing, shift: Point): Drag {
  const { width, height } = battle.table;
  const inside = (place: Cm, size: Cm): Cm =>
    Math.max(thing.base / 2, Math.min(size - thing.base / 2, place));
  const at = roundedPoint({
    x: inside(thing.at.x + shift.x, width),
    y: inside(thing.at.y + shift.y, height),
  });
  const placed = { ...thing, at };
  const play = new Play(battle);
  play.setItem("things", placed);
  const holder = findFigure(battle, thing.heldBy ?? "");
  if (holder && isOnTable(holder))
    play.put(
      holder.id,
      roundedPoint({ x: holder.at.x + at.x - thing.at.x, y: holder.at.y + at.y - thing.at.y }),
    );
  const { things, figures } = play.battle;
  return {
    command: editCommand(battle, { things, figures }),
    moves: [],
    things: [placed],
    refusal: undefined,
  };
}
