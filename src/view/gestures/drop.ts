/** What letting go of a drag would do, and what to offer when it is refused. */
import type { Battle } from "../../rules/battle/battle.ts";
import type { FigureId } from "../../rules/battle/figure.ts";
import { figureOf, figuresAlong, findFigure, squadOf } from "../../rules/battle/forces.ts";
import { judgeUse } from "../../rules/commands/act.ts";
import type { Command, CommandOf } from "../../rules/commands/command.ts";
import { type JudgedMove, previewMoves } from "../../rules/commands/move.ts";
import { impossible, type Refusal } from "../../rules/commands/refusal.ts";
import { endOf } from "../../rules/geometry/path.ts";
import { distance } from "../../rules/geometry/point.ts";
import { squareAt } from "../../rules/geometry/squares.ts";
import { type Phrase, phrase } from "../../rules/phrase.ts";
import type { Thing } from "../../rules/things/thing.ts";
import { fitMoves, type MoveOptions, type Moves } from "./fit.ts";

export interface Drag {
  readonly command: Command;
  /** Each figure's path as it would be taken, the grabbed figure's first. */
  readonly moves: readonly JudgedMove[];
  /** The things that go too, where they would stand. */
  readonly things?: readonly Thing[];
  /** Why the grabbed figure cannot make its move. */
  readonly refusal: Refusal | undefined;
}

export interface Offer {
  readonly label: Phrase;
  /** What must be accepted before the command is sent, such as taking up the thing that was dragged. */
  readonly first?: Command | undefined;
  readonly command: Command;
}

export function placementDrag(battle: Battle, dragged: Moves): Drag {
  const moves = dragged.map(({ figure, through }) => ({
    figure,
    through: through.map((point) => squareAt(battle.table, point)),
  }));
  return {
    command: { type: "place", places: moves.map(({ figure, through }) => ({ figure, at: endOf(through) })) },
    moves: uncheckedMoves(battle, moves),
    refusal: undefined,
  };
}

export function moveDrag(battle: Battle, dragged: Moves, options: MoveOptions): Drag {
  const { ruleset, gait } = options;
  const command: CommandOf<"move"> = {
    type: "move",
    moves: fitMoves(battle, dragged, options),
    ...(gait && { gait }),
  };
  const order = dragged.map(({ figure }) => figure);
  const moves = previewMoves(ruleset, battle, command).sort(
    (a, b) => order.indexOf(a.figure) - order.indexOf(b.figure),
  );
  return { command, moves, refusal: moves[0]?.refusal };
}

/** The action taken by dropping figures on another, such as mounting it. */
export function dropOnFigure(battle: Battle, dragged: Moves, { ruleset }: MoveOptions): Drag | undefined {
  const [grabbed] = dragged;
  if (!grabbed) return undefined;
  const figures = dragged.map(({ figure }) => figure);
  const at = endOf(grabbed.through);
  const target = figuresAlong(battle, [at], 0).find(
    (other) => !figures.includes(other.id) && distance(other.at, at) < other.base / 2,
  );
  if (target?.kind !== "mount" && target?.kind !== "elephant") return undefined;

  const figure = figureOf(battle, grabbed.figure);
  const judged = ruleset.figureActions
    .filter((action) => action.byDrop && action.suits(battle, figure))
    .map((action) => ({ action, ...judgeUse(battle, action, { figure, target }) }));
  const chosen = judged.find(({ refusal }) => !refusal);
  if (!chosen) return undefined;
  const command: Command = { type: "act", action: chosen.action.id, figures, target: target.id };
  return { command, moves: uncheckedMoves(battle, dragged), refusal: undefined };
}

/** Returns alternatives to a refused move: another gait, stopping at the limit, or moving only the figures that can. */
export function offersFor(battle: Battle, dragged: Moves, options: MoveOptions, drag: Drag): Offer[] {
  const [grabbed] = drag.moves;
  if (!grabbed || drag.command.type !== "move") return [];
  const { movement } = options.ruleset;
  const offers: Offer[] = [];

  for (const { gait } of movement.reach(battle, figureOf(battle, grabbed.figure))) {
    const { command, moves, refusal } = moveDrag(battle, dragged, { ...options, gait });
    if (refusal || !moves[0]) continue;
    const [risk] = movement.forecast(battle, moves[0]).odds;
    const values = { gait: phrase(`gait.${gait}`) };
    const label = risk
      ? phrase("offer.gaitWithRisk", {
          ...values,
          risk: phrase(`chance.${risk.of}`),
          chance: { chance: risk.chance },
        })
      : phrase("offer.gait", values);
    offers.push({ label, command });
    break;
  }
  const short = moveDrag(battle, dragged, { ...options, mayShortenBy: Infinity });
  if (!short.refusal) offers.push({ label: phrase("offer.stopAtLimit"), command: short.command });
  if (drag.moves.some(({ refusal }) => !refusal))
    offers.push({ label: phrase("offer.thoseThatCan"), command: drag.command });
  return offers;
}

function uncheckedMoves(battle: Battle, moves: Moves): JudgedMove[] {
  return moves.map(({ figure, through }) => ({
    figure,
    path: [figureOf(battle, figure).at, ...through],
    gait: "",
    used: 0,
    allowance: 0,
    difficult: false,
    contacts: [],
    objections: [],
    waived: [],
    refusal: undefined,
  }));
}

export function refusalIfComputerPlayed(battle: Battle, ids: readonly FigureId[]): Refusal | undefined {
  const figure = ids.find((id) => {
    const found = findFigure(battle, id);
    return found && squadOf(battle, found.squad).computer;
  });
  return figure === undefined ? undefined : impossible("playedByComputer", { figure: { figure } });
}

export function refusedDrag(battle: Battle, dragged: Moves, refusal: Refusal): Drag {
  const { command, moves } = placementDrag(battle, dragged);
  return { command, moves: moves.map((move) => ({ ...move, refusal })), refusal };
}
