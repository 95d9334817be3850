/** Setting down and moving ladders, which always lean on an edge. */
import { LADDER_REACH, leaned } from "../../../rules/geometry/leaning.ts";
import type { Piece } from "../../../rules/geometry/parts.ts";
import { centroid, type Point } from "../../../rules/geometry/point.ts";
import { distanceToOutline, type Outline } from "../../../rules/geometry/polygon.ts";
import { type Area, hasInside } from "../../../rules/geometry/terrain.ts";
import { phrase } from "../../../rules/phrase.ts";
import { closed } from "../../overlay/ink.ts";
import type { Tool } from "../../session/pointer/tool.ts";
import type { Session } from "../../session/session.ts";
import { stamp } from "../../tools/stamp.ts";
import { withPieces } from "./pieces.ts";

export function isLadder(piece: Piece | undefined): piece is Area {
  return piece !== undefined && "outline" in piece && piece.ladder === true;
}

/** The outline that a ladder would take, if it reaches an edge. */
export function previewOf({ battle }: Session, ladder: Area): Outline | undefined {
  return battle && leaned(battle.table, ladder)?.outline;
}

/** Stores a ladder against the nearest edge, or says that it reaches none. Returns whether it was stored. */
export async function setDownLadder({ battle, sender, notices }: Session, ladder: Area): Promise<boolean> {
  const leaning = battle && leaned(battle.table, ladder);
  if (leaning) return sender.edit((latest) => withPieces(latest, [leaning]));
  const isAtBuilding = battle?.table.areas.some(
    (area) => hasInside(area) && distanceToOutline(area.outline, centroid(ladder.outline)) <= LADDER_REACH,
  );
  notices.show(
    isAtBuilding
      ? phrase("terrain.ladderNeedsTerrace")
      : phrase("terrain.ladderNeedsEdge", { reach: LADDER_REACH }),
  );
  return false;
}

export function ladderTool(id: string, session: Session, ladderAt: (at: Point) => Area): Tool {
  return stamp(
    id,
    session.host.words.text("terrain.ladderHint"),
    (at) => {
      const outline = previewOf(session, ladderAt(at));
      return outline ? [closed(outline)] : [];
    },
    (at) => setDownLadder(session, ladderAt(at)),
  );
}
