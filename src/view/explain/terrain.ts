/** Finds the terrain under the pointer, and describes its effects. */
import { areasAt } from "../../rules/geometry/ground.ts";
import { boxAround } from "../../rules/geometry/nearby.ts";
import type { Cm, Point } from "../../rules/geometry/point.ts";
import { distanceToSegment } from "../../rules/geometry/segment.ts";
import { builtWallsNear } from "../../rules/geometry/terrain-near.ts";
import type { Area, Table, Wall } from "../../rules/geometry/terrain.ts";
import { type Phrase, phrase, applicablePhrases } from "../../rules/phrase.ts";
import type { Words } from "../language/words.ts";

const WALL_HIT_RADIUS: Cm = 0.6;

export function terrainAt(table: Table, at: Point): Area | Wall | undefined {
  const wall = builtWallsNear(table, boxAround([at], WALL_HIT_RADIUS)).find(
    ({ from, to }) => distanceToSegment(at, from, to) < WALL_HIT_RADIUS,
  );
  return table.squares
    ? undefined
    : (wall ?? areasAt(table, at).findLast((area) => effectsOf(area).length > 0));
}

function effectsOf({ ground, cover, tall, height, ladder, obstacle, roof }: Area): Phrase[] {
  return applicablePhrases(
    ground !== "normal" && phrase(`does.${obstacle ? "obstacle" : ground}`),
    cover !== "none" && phrase(`does.${cover}`),
    (roof === "pitched" || roof === "flat") && phrase("does.roofed"),
    tall && phrase("does.tall"),
    ladder === true && phrase("does.ladder"),
    (height ?? 0) > 0 && phrase("does.raised", { height: height ?? 0 }),
  );
}

export function describeTerrain(words: Words, piece: Area | Wall): { title: string; footnotes: string[] } {
  if ("outline" in piece)
    return {
      title: words.text(`look.${piece.look}`),
      footnotes: effectsOf(piece).map((effect) => words.say(effect)),
    };
  const facts = applicablePhrases(
    piece.kind === "low" && phrase("does.barrier"),
    piece.kind === "loophole" && phrase("does.loophole"),
    piece.kind === "window" && phrase("does.window"),
    piece.kind !== "doorway" && phrase("does.high", { height: piece.height }),
    piece.climbable && phrase("does.climbable"),
  );
  return { title: words.text(`wallKind.${piece.kind}`), footnotes: facts.map((fact) => words.say(fact)) };
}
