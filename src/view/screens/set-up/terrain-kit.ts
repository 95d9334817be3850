import { batch, signal } from "@preact/signals";
import { wallsRound } from "../../../rules/geometry/buildings.ts";
import { endOf, legsOf, type Path, startOf } from "../../../rules/geometry/path.ts";
import { type Cm, facingOf, type Point, roundedPoint } from "../../../rules/geometry/point.ts";
import { areaOf, type Outline } from "../../../rules/geometry/polygon.ts";
import type { Area, Wall } from "../../../rules/geometry/terrain.ts";
import {
  type AreaKind,
  AREAS,
  type AreaTraits,
  OPENING_WIDTHS,
  PLAIN_AREA,
  PLAIN_WALL,
  type Shape,
  WALLS,
  type WallTraits,
} from "../../editors/terrain-palette.ts";
import { ovalBetween, rectangleBetween, stripAlong } from "../../gestures/shapes.ts";
import { randomId } from "../../ids.ts";
import { closed } from "../../overlay/ink.ts";
import type { Tool } from "../../session/pointer/tool.ts";
import type { Session } from "../../session/session.ts";
import { Pen } from "../../tools/pen.ts";
import { stamp } from "../../tools/stamp.ts";
import { ladderTool } from "./ladder-tool.ts";
import { OpeningTool } from "./opening-tool.ts";
import { newWallId, type Piece, withDrawnWalls, withPieces } from "./pieces.ts";
import { TraceTool } from "./trace-tool.ts";

/** What the next piece of terrain will be, and the tools that draw it. */
export class TerrainKit {
  readonly area = signal<AreaTraits>(PLAIN_AREA);
  readonly wall = signal<WallTraits>(PLAIN_WALL);
  readonly stripWidth = signal<Cm>(0);
  readonly openingWidth = signal<Cm>(0);
  /** The look of the next building's walls. */
  readonly masonry = signal<Wall["look"]>("stone");
  readonly #kind = signal("");
  readonly #shape = signal<Shape>("outline");
  /** It is kept while other tools are in use, and so is the outline that it has found. */
  #trace: TraceTool | undefined;

  constructor(private readonly session: Session) {}

  /** The palette's id of what is being drawn, if one of the kit's tools is in use. */
  get drawing(): string | undefined {
    const { tool } = this.session.pointer;
    return tool && (tool === this.#trace || tool.id === this.#kind.value) ? this.#kind.value : undefined;
  }

  get shape(): Shape {
    return this.#shape.value;
  }

  /** The tracing tool, if it was the last to draw and has a box that was neither accepted nor dropped. */
  get unfinishedTrace(): TraceTool | undefined {
    return this.shape === "trace" && this.#kind.value in AREAS && this.#trace?.step !== "box"
      ? this.#trace
      : undefined;
  }

  /** Starts to draw one of the palette's kinds, or stops if it is being drawn. */
  toggle(id: string): void {
    const { pointer } = this.session;
    if (this.drawing === id) {
      pointer.useTool(undefined);
      return;
    }
    const [area, wall] = [AREAS[id], WALLS[id]];
    // The kind of a traced outline can be chosen after it has been traced.
    const isTracing = pointer.tool instanceof TraceTool || this.unfinishedTrace !== undefined;
    batch(() => {
      this.#kind.value = id;
      if (wall) [this.wall.value, this.openingWidth.value] = [wall, OPENING_WIDTHS[id] ?? 0];
      if (area) [this.area.value, this.stripWidth.value] = [area.traits, area.size[1]];
      this.drawAs(isTracing ? "trace" : (area?.shape ?? "outline"));
    });
  }

  drawAs(shape: Shape): void {
    const id = this.#kind.value;
    const area = AREAS[id];
    this.#shape.value = shape;
    this.session.pointer.useTool(area ? this.#areaTool(id, area) : this.#wallPen(id));
  }

  #wallPen(id: string): Tool {
    const drawn = (corners: Path): Promise<boolean> => {
      const walls = legsOf(corners).map(([from, to]) => ({ ...this.wall.value, from, to, id: newWallId() }));
      return this.session.sender.edit(({ table }) => ({ table: withDrawnWalls(table, walls) }));
    };
    return id in OPENING_WIDTHS
      ? new OpeningTool(
          id,
          this.session,
          () => ({ traits: this.wall.value, width: this.openingWidth.value }),
          drawn,
        )
      : new Pen(id, this.session, "line", drawn);
  }

  #areaTool(id: string, kind: AreaKind): Tool {
    const { session, shape } = this;
    if (kind.traits.ladder)
      return ladderTool(id, session, (at) => ({
        ...kind.traits,
        outline: readyMade(kind, at),
        id: randomId("ladder"),
      }));
    if (shape === "trace" && session.battle?.picture)
      return (this.#trace ??= new TraceTool(session, (outlines) => this.#addAreas(outlines)));
    if (shape === "strip") {
      const strip = (line: Path): Outline => stripAlong(line, this.stripWidth.value);
      // Stairs rise in the direction in which they are drawn.
      const rises = (line: Path): Partial<Area> =>
        kind.traits.rises === undefined ? {} : { rises: facingOf(startOf(line), endOf(line)) };
      return new Pen(id, session, "line", (line) => this.#addAreas([strip(line)], rises(line)), strip);
    }
    if (shape === "piece")
      return stamp(
        id,
        session.host.words.text("terrain.pieceHint"),
        (at) => [closed(readyMade(kind, at))],
        (at) => this.#addAreas([readyMade(kind, at)]),
      );
    if (shape === "oval" || shape === "rectangle") {
      const spanned = shape === "oval" ? ovalBetween : rectangleBetween;
      return new Pen(id, session, "box", (ends) => this.#addAreas([spanned(ends)]), spanned);
    }
    return new Pen(id, session, "outline", (outline) => this.#addAreas([outline]));
  }

  #addAreas(outlines: readonly Outline[], traits?: Partial<Area>): Promise<boolean> {
    return this.#add(
      outlines
        .filter((outline) => outline.length > 2 && areaOf(outline) > 0)
        .map((outline) => ({ ...this.area.value, ...traits, outline, id: randomId("area") }))
        .flatMap((area) => [area, ...(area.roof ? wallsRound(area, this.masonry.value, newWallId) : [])]),
    );
  }

  #add(pieces: readonly Piece[]): Promise<boolean> {
    return this.session.sender.edit((battle) => withPieces(battle, pieces));
  }
}

function readyMade({ size: [width, depth], round }: AreaKind, { x, y }: Point): Outline {
  const corners = [
    { x: x - width / 2, y: y - depth / 2 },
    { x: x + width / 2, y: y + depth / 2 },
  ];
  return (round ? ovalBetween : rectangleBetween)(corners.map(roundedPoint));
}
