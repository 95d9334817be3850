import type { Battle } from "../../../rules/battle/battle.ts";
import { areasAt } from "../../../rules/geometry/ground.ts";
import { boxAround, wallsNear } from "../../../rules/geometry/nearby.ts";
import { legsOf } from "../../../rules/geometry/path.ts";
import type { Cm, Point } from "../../../rules/geometry/point.ts";
import { distanceToSegment } from "../../../rules/geometry/segment.ts";
import type { Area, Wall } from "../../../rules/geometry/terrain.ts";
import { numberIn } from "../../html/form.ts";
import { randomId } from "./fresh-id.ts";
import type { Hand } from "../../hand/hand.ts";
import type { Tool } from "../../hand/tool.ts";
import { closed } from "../../overlay/ink.ts";
import type { Page } from "./page.ts";
import { AREAS, WALLS } from "./palette.ts";
import { Pen } from "./pen.ts";
import { stamp } from "./stamp.ts";

const ERASER_REACH: Cm = 0.8;

/** The palette: each piece is drawn straight onto the table. */
export function terrainPage(hand: Hand): Page {
  const { words } = hand.host;
  const walls = { ...WALLS };

  const toolFor = (id: string): Tool => {
    const area = AREAS[id];
    if (area)
      return new Pen(id, hand, "outline", (outline) =>
        hand.edit((battle) => withArea(battle, { ...area, outline })),
      );
    if (id in walls)
      return new Pen(id, hand, "line", (corners) =>
        hand.edit((battle) => withWalls(battle, walls[id], corners)),
      );
    return eraser(hand);
  };
  const adjust = (changes: Partial<Wall>): void => {
    const id = hand.tool?.id ?? "";
    if (walls[id]) walls[id] = { ...walls[id], ...changes };
    hand.notify("selection");
  };
  const button = (id: string): object => ({
    id,
    label: words.text(`palette.${id}`),
    chosen: hand.tool?.id === id,
  });

  return {
    id: "terrain",
    present() {
      const wall = walls[hand.tool?.id ?? ""];
      return {
        areas: Object.keys(AREAS).map(button),
        walls: Object.keys(WALLS).map(button),
        erasing: hand.tool?.id === "eraser",
        wall: wall && {
          height: words.number(wall.height),
          climbable: wall.climbable,
          isCliff: wall.kind === "cliff",
        },
      };
    },
    reactions: {
      draw: ({ id = "" }) => hand.use(hand.tool?.id === id ? undefined : toolFor(id)),
      wallHeight(_, field) {
        const height = numberIn(hand, field as HTMLInputElement, { least: 0.1, most: 200 });
        if (height !== undefined) adjust({ height });
      },
      climbable: (_, field) => adjust({ climbable: (field as HTMLInputElement).checked }),
    },
  };
}

function withArea({ table }: Battle, area: Omit<Area, "id">): Partial<Battle> {
  return { table: { ...table, areas: [...table.areas, { ...area, id: randomId("area") }] } };
}

function withWalls(
  { table }: Battle,
  kind: (typeof WALLS)[string] | undefined,
  corners: readonly Point[],
): Partial<Battle> {
  const walls = [...table.walls];
  for (const [from, to] of legsOf(corners)) if (kind) walls.push({ ...kind, from, to, id: randomId("wall") });
  return { table: { ...table, walls } };
}

function eraser(hand: Hand): Tool {
  const pieceAt = (at: Point): Wall | Area | undefined => {
    const table = hand.battle?.table;
    if (!table) return undefined;
    const near = wallsNear(table, boxAround([at], ERASER_REACH));
    return (
      near.findLast(({ from, to }) => distanceToSegment(at, from, to) <= ERASER_REACH) ??
      areasAt(table, at).at(-1)
    );
  };
  const linesAt = (at: Point): (readonly Point[])[] => {
    const piece = pieceAt(at);
    return piece ? ["outline" in piece ? closed(piece.outline) : [piece.from, piece.to]] : [];
  };
  return stamp("eraser", hand.host.words.text("setUp.eraserHint"), linesAt, (at) => {
    const piece = pieceAt(at);
    if (!piece) return;
    void hand.edit(({ table }) => ({
      table: {
        ...table,
        areas: table.areas.filter((each) => each !== piece),
        walls: table.walls.filter((each) => each !== piece),
      },
    }));
  });
}
