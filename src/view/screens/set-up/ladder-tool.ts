/** Setting down and moving ladders, which always lean on an edge. */
import { LADDER_REACH, leaned } from "../../../rules/geometry/leaning.ts";
import type { Piece } from "../../../rules/geometry/parts.ts";
import type { Point } from "../../../rules/geometry/point.ts";
import type { Area, Table } from "../../../rules/geometry/terrain.ts";
import { phrase } from "../../../rules/phrase.ts";
import { closed } from "../../overlay/ink.ts";
import type { Tool } from "../../session/pointer/tool.ts";
import type { Session } from "../../session/session.ts";
import { stamp } from "../../tools/stamp.ts";
import { withPieces } from "./pieces.ts";

/** A ladder as it would lean, or nothing if it reaches no edge. Any other piece stays as it is. */
export function settled(table: Table, piece: Piece): Piece | undefined {
  return "outline" in piece && piece.ladder ? leaned(table, piece) : piece;
}

/** Stores a piece, and after it those that go with it. A ladder that reaches no edge is refused. */
export async function setDown(
  { sender, notices }: Session,
  piecesOn: (table: Table) => readonly Piece[],
): Promise<boolean> {
  const outcome = { isRefused: false };
  const isStored = await sender.edit((battle) => {
    const [first, ...others] = piecesOn(battle.table);
    const piece = first && settled(battle.table, first);
    outcome.isRefused = first !== undefined && !piece;
    return piece ? withPieces(battle, [piece, ...others]) : {};
  });
  if (outcome.isRefused) notices.show(phrase("terrain.ladderNeedsEdge", { reach: LADDER_REACH }));
  return isStored && !outcome.isRefused;
}

export function ladderTool(id: string, session: Session, ladderAt: (at: Point) => Area): Tool {
  return stamp(
    id,
    session.host.words.text("terrain.ladderHint"),
    (at) => {
      const ladder = session.battle && leaned(session.battle.table, ladderAt(at));
      return ladder ? [closed(ladder.outline)] : [];
    },
    (at) => setDown(session, () => [ladderAt(at)]),
  );
}
