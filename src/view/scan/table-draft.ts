import { readWithin } from "../../formats/decimal.ts";
import { TABLE_SIDE } from "../../rules/battle/set-up-faults.ts";
import { type Cm, cmSchema } from "../../rules/geometry/point.ts";
import { type Frame, isConvex, shapeOf } from "./frame.ts";
import type { Size } from "./raster.ts";

export const tableSideSchema = cmSchema.min(TABLE_SIDE.least).max(TABLE_SIDE.most);

export interface TableSize {
  readonly width: Cm;
  readonly height: Cm;
}

/** What a GM has entered so far for a new table, or for a new picture under an existing table. */
export interface Draft {
  /** As typed, in any unit. A field that the GM has not touched is absent. */
  readonly typed: { readonly width?: string; readonly height?: string };
  readonly picture?:
    { readonly size: Size; readonly frame: Frame; readonly printed?: TableSize | undefined } | undefined;
  /** The table whose picture is being replaced. */
  readonly existing?: TableSize | undefined;
}

export type DraftFault = "width" | "height" | "crossedCorners" | "needsDepth" | "depthOutOfRange";

const DEFAULT_WIDTH: Cm = 120;
/** The width divided by the depth, for a table with no picture. */
const DEFAULT_ASPECT_RATIO = 3 / 2;

/** Returns the fields' default values. If it gives no depth, the depth is derived from the width. */
export function offeredSize({ picture, existing }: Draft): { width: Cm; height?: Cm } {
  const printed = picture?.printed;
  const isTable = printed && Math.min(printed.width, printed.height) >= TABLE_SIDE.least;
  return existing ?? { width: isTable ? printed.width : DEFAULT_WIDTH };
}

export function sizeOf(draft: Draft): TableSize | DraftFault {
  const { typed, picture } = draft;
  const offered = offeredSize(draft);
  const width = readWithin(typed.width ?? String(offered.width), TABLE_SIDE);
  if (typeof width !== "number") return "width";
  if (picture && !isConvex(picture.frame)) return "crossedCorners";

  const depth = typed.height ?? String(offered.height ?? "");
  if (depth.trim() !== "") {
    const height = readWithin(depth, TABLE_SIDE);
    if (typeof height !== "number") return "height";
    // An untouched default keeps its full precision, so that a new picture moves nothing on the table.
    return {
      width: typed.width === undefined ? offered.width : width,
      height: typed.height === undefined ? (offered.height ?? height) : height,
    };
  }

  const seen = picture && shapeOf(picture.frame, picture.size);
  if (seen && !seen.isRectangle) return "needsDepth";
  const height = seen ? width / seen.shape : Math.round(width / DEFAULT_ASPECT_RATIO);
  return height < TABLE_SIDE.least || height > TABLE_SIDE.most ? "depthOutOfRange" : { width, height };
}
