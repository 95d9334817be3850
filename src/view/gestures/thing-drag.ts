/** Who goes when a thing is dragged, and where things end up. */
import type { Battle } from "../../rules/battle/battle.ts";
import { type Figure, isFighter, isOnTable } from "../../rules/battle/figure.ts";
import { bearerOf, squadOf } from "../../rules/battle/forces.ts";
import { editCommand } from "../../rules/commands/edits.ts";
import { Play } from "../../rules/commands/play.ts";
import { impossible, type Refusal } from "../../rules/commands/refusal.ts";
import { commands, type Sender } from "../../rules/commands/sender.ts";
import { gap, nearestTo } from "../../rules/geometry/base.ts";
import { endOf } from "../../rules/geometry/path.ts";
import { type Cm, type Point, roundedPoint } from "../../rules/geometry/point.ts";
import { sidesDue } from "../../rules/journal/journal.ts";
import { bringThings, moveAlong } from "../../rules/things/carrying.ts";
import { holderOf, type Thing } from "../../rules/things/thing.ts";
import type { BattleView } from "../battle-view.ts";
import type { Drag } from "./drop.ts";
import { type Intent, rank } from "./intent.ts";
import { TAKE, triesOf, whyNotOffered } from "./things.ts";

export interface Mover {
  readonly figure: Figure;
  /** How it takes the thing up, if it does not hold it yet. */
  readonly taking?: Intent;
}

/**
 * The holder if it can move, or else a figure of the sender's that can take the thing up. One that can still move
 * comes first, then one that is selected.
 */
export function moverOf(
  view: BattleView,
  sender: Sender,
  selected: readonly Figure[],
  thing: Thing,
): Mover | Refusal {
  const { battle, ruleset } = view;
  if (thing.state === "destroyed") return impossible("thingDestroyed", { thing: thing.name });
  const isSpent = (figure: Figure): boolean =>
    !ruleset.movement.reach(battle, figure).some(({ left }) => left > 0);
  const holder = holderOf(battle, thing);
  const bearer = holder && commands(sender, holder) ? bearerOf(battle, holder) : undefined;
  if (bearer && (battle.stage !== "playing" || !isSpent(bearer))) return { figure: bearer };
  if (battle.stage !== "playing") return impossible("gmOnly");

  const own = battle.figures.filter(
    (figure) =>
      isOnTable(figure) &&
      isFighter(figure) &&
      commands(sender, figure) &&
      !squadOf(battle, figure.squad).computer,
  );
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
  if (bearer) return { figure: bearer };
  if (holder) return impossible("heldByAnother", { figure: { figure: holder.id }, thing: thing.name });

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

/** A drag of figures, with the things that they would bring along. */
export function withLoads(battle: Battle, drag: Drag): Drag {
  if (battle.things.length === 0) return drag;
  const play = new Play(battle);
  for (const { figure, path } of drag.moves) {
    if (drag.command.type === "move") moveAlong(play, figure, path);
    if (drag.command.type !== "place") continue;
    play.put(figure, endOf(path));
    bringThings(play, figure);
  }
  return { ...drag, things: play.battle.things.filter((thing, index) => thing !== battle.things[index]) };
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
  const holder = holderOf(battle, thing);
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
