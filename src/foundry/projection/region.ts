import type { z } from "zod";
import { holds } from "../../formats/record.ts";
import { Versioned } from "../../formats/versioned.ts";
import { cutHoles } from "../../rules/geometry/holes.ts";
import type { Point } from "../../rules/geometry/point.ts";
import { type Area, areaSchema } from "../../rules/geometry/terrain.ts";
import { type Flagged, type Flags, flagsOf, readFlag } from "./flags.ts";
import { type Frame, toScene, toTable } from "./frame.ts";
import { embeddedId, type SceneBattle } from "./scene-battle.ts";

const regionFlag = areaSchema.omit({ id: true, outline: true });
export const REGION_FLAG = new Versioned("terrain", regionFlag);

export interface RegionSource {
  readonly _id: string;
  readonly name: string;
  readonly shapes: { type: "polygon"; points: number[]; hole: false }[];
  readonly elevation: { bottom: number | null; top: number | null };
  readonly flags: Flags<z.infer<typeof regionFlag>>;
}

export function regionSource({ frame, words }: SceneBattle, { id, outline, ...traits }: Area): RegionSource {
  return {
    _id: embeddedId(id),
    name: words.text(`look.${traits.look}`),
    shapes: [{ type: "polygon", points: pointsOf(frame, outline), hole: false }],
    elevation: traits.height ? { bottom: 0, top: traits.height } : { bottom: null, top: null },
    flags: flagsOf(REGION_FLAG, traits),
  };
}

export function isOurRegion(region: Flagged): boolean {
  return readFlag(REGION_FLAG, region) !== undefined;
}

/** The top of its elevation is the height of its ground. */
interface StoredRegion extends Flagged {
  readonly _source: { readonly elevation: { readonly top?: number | null } };
}

/** A connected part of a region, as Foundry's flat lists of pixel coordinates. */
export interface RegionPiece {
  readonly points: readonly number[];
  readonly holes: readonly (readonly number[])[];
}

/** Returns one area for each piece of a region. A region without our flag is not terrain. */
export function areasOf(
  frame: Frame,
  id: string,
  region: StoredRegion,
  pieces: readonly RegionPiece[],
  known?: Area,
): Area[] {
  const flag = readFlag(REGION_FLAG, region);
  if (!flag) return [];
  const height = Math.max(0, region._source.elevation.top ?? 0);
  const traits = height === (flag.height ?? 0) ? flag : { ...flag, height };
  return pieces.map(({ points, holes }, index) => ({
    id: index === 0 ? (known?.id ?? id) : embeddedId(JSON.stringify([id, points])),
    outline:
      known && holes.length === 0 && holds(points, pointsOf(frame, known.outline))
        ? known.outline
        : cutHoles(
            outlineOf(frame, points),
            holes.map((hole) => outlineOf(frame, hole)),
          ),
    ...traits,
  }));
}

function pointsOf(frame: Frame, outline: readonly Point[]): number[] {
  return outline.map((point) => toScene(frame, point)).flatMap(({ x, y }) => [Math.round(x), Math.round(y)]);
}

function outlineOf(frame: Frame, points: readonly number[]): Point[] {
  return points.flatMap((x, index) => {
    const y = points[index + 1];
    return index % 2 === 0 && y !== undefined ? toTable(frame, { x, y }) : [];
  });
}
