import { endOf, legsOf, startOf } from "../../../rules/geometry/path.ts";
import { refreshLive } from "../../html/live.ts";
import { centroid, type Cm, facingOf, type Point, roundedPoint } from "../../../rules/geometry/point.ts";
import { areaOf, type Outline } from "../../../rules/geometry/polygon.ts";
import type { Area } from "../../../rules/geometry/terrain.ts";
import type { Session } from "../../session/session.ts";
import type { Tool } from "../../session/pointer/tool.ts";
import {
  boxed,
  button,
  entered,
  Fields,
  foldedBox,
  inLine,
  labelled,
  type Part,
  renderFields,
} from "../../html/fields.ts";
import type { Reaction } from "../../html/live.ts";
import { render } from "../../html/templates.ts";
import type { Words } from "../../language/words.ts";
import { closed } from "../../overlay/ink.ts";
import { randomId } from "../../ids.ts";
import type { Page } from "./page.ts";
import {
  AREAS,
  type AreaTraits,
  type Shape,
  SHAPES,
  WALLS,
  type WallTraits,
} from "../../editors/terrain-palette.ts";
import { Pen } from "../../tools/pen.ts";
import { pieceFields, spelledOut, thumbnailOf } from "./piece-fields.ts";
import { cornersOfPiece, type Piece, pieceAt, PieceTool, withCorners, withPieces } from "./piece-tool.ts";
import { ovalBetween, rectangleBetween, stripAlong, turnedAbout } from "../../gestures/shapes.ts";
import { stamp } from "../../tools/stamp.ts";
import { TraceTool } from "./trace-tool.ts";

const ERASER_REACH: Cm = 0.8;
const TURN = 15;
const COPY_SHIFT: Cm = 3;

/** The terrain kit: each piece is drawn straight onto the table, and can be picked up again. */
export function terrainPage(session: Session): Page {
  const { words } = session.host;
  /** What the next piece will be. */
  let next = {
    id: "",
    shape: "outline" as Shape,
    width: 0,
    traits: undefined as AreaTraits | WallTraits | undefined,
  };

  const add = (...pieces: Piece[]): Promise<boolean> =>
    session.sender.edit((battle) => withPieces(battle, pieces));
  const addAreas = (outlines: readonly Outline[], more?: Partial<Area>): Promise<boolean> =>
    add(
      ...outlines
        .filter((outline) => outline.length > 2 && areaOf(outline) > 0)
        .map((outline) => ({ ...(next.traits as AreaTraits), ...more, outline, id: randomId("area") })),
    );

  const toolForNext = (): Tool => {
    const { id, shape } = next;
    const [kind, { battle }] = [AREAS[id], session];
    if (!kind)
      return new Pen(id, session, "line", (corners) =>
        add(
          ...legsOf(corners).map(([from, to]) => ({
            ...(next.traits as WallTraits),
            from,
            to,
            id: randomId("wall"),
          })),
        ),
      );
    if (shape === "trace" && battle?.picture)
      return session.pointer.tool instanceof TraceTool
        ? session.pointer.tool
        : new TraceTool(session, addAreas);
    if (shape === "strip") {
      const strip = (line: readonly Point[]): Outline => stripAlong(line, next.width);
      // Stairs rise the way that they are drawn.
      const rises = (line: readonly Point[]): Partial<Area> =>
        kind.traits.rises === undefined ? {} : { rises: facingOf(startOf(line), endOf(line)) };
      return new Pen(id, session, "line", (line) => addAreas([strip(line)], rises(line)), strip);
    }
    if (shape === "piece") {
      const [across, down] = [kind.size[0] / 2, kind.size[1] / 2];
      const outlineAt = ({ x, y }: Point): Outline =>
        (kind.round ? ovalBetween : rectangleBetween)(
          [
            { x: x - across, y: y - down },
            { x: x + across, y: y + down },
          ].map(roundedPoint),
        );
      return stamp(
        id,
        words.text("terrain.pieceHint"),
        (at) => [closed(outlineAt(at))],
        (at) => addAreas([outlineAt(at)]),
      );
    }
    const spanned = shape === "oval" ? ovalBetween : shape === "rectangle" ? rectangleBetween : undefined;
    return spanned
      ? new Pen(id, session, "box", (ends) => addAreas([spanned(ends)]), spanned)
      : new Pen(id, session, "outline", (outline) => addAreas([outline]));
  };

  const isDrawing = (): boolean =>
    session.pointer.tool instanceof TraceTool || session.pointer.tool?.id === next.id;
  const picked = (): Piece | undefined =>
    session.pointer.tool instanceof PieceTool ? session.pointer.tool.piece : undefined;
  const tiles = (ids: readonly string[]): object => ({
    tiles: ids.map((id) =>
      button("draw", words.text(`palette.${id}`), {
        id,
        pressed: isDrawing() && next.id === id,
        picture: thumbnailOf(id),
      }),
    ),
  });

  const nextFields = (traits: AreaTraits | WallTraits): Part => {
    const fields = new Fields(words, "setNext", { ...next, traits: spelledOut(traits) });
    const shapes = SHAPES.filter(
      (shape) => next.id in AREAS && (shape !== "trace" || session.battle?.picture),
    );
    return boxed(
      words.text(`palette.${next.id}`),
      inLine(
        shapes.map((shape) =>
          fields.setter("shape", words.text(`shape.${shape}`), shape, shape === next.shape),
        ),
      ),
      next.shape === "strip" &&
        next.id in AREAS &&
        labelled(
          fields.number("width", words.text("terrain.width"), { least: 0.5, most: 200, isLength: true }),
        ),
      session.pointer.tool instanceof TraceTool && traceControls(words, session.pointer.tool),
      foldedBox(
        `traits-${next.id in WALLS ? "wall" : "area"}`,
        words.text("terrain.traits"),
        next.id in WALLS,
        pieceFields(fields.of("traits"), traits),
      ),
    );
  };

  const pickedFields = (piece: Piece): Part =>
    boxed(
      words.text("terrain.selected"),
      inLine(
        ["turnLeft", "turnRight", "copyPiece", "removePiece"].map((action) =>
          button(action, words.text(`terrain.${action}`)),
        ),
      ),
      pieceFields(new Fields(words, "setPiece", spelledOut(piece)), piece),
    );

  const turn = (degrees: number) => () => {
    const piece = picked();
    if (!piece) return;
    const corners = cornersOfPiece(piece);
    const rises = "outline" in piece &&
      typeof piece.rises === "number" && { rises: (piece.rises + degrees + 360) % 360 };
    void add({
      ...withCorners(
        piece,
        corners.map((corner) => turnedAbout(centroid(corners), corner, degrees)),
      ),
      ...rises,
    });
  };
  const tracing =
    (change: (tool: TraceTool, data: DOMStringMap) => unknown): Reaction =>
    (data) => {
      if (session.pointer.tool instanceof TraceTool) change(session.pointer.tool, data);
      refreshLive();
    };

  return {
    id: "terrain",
    fields() {
      const piece = picked();
      return [
        inLine(
          button("selectPiece", words.text("terrain.select"), {
            pressed: session.pointer.tool?.id === "select",
          }),
          button("erase", words.text("setUp.eraser"), { pressed: session.pointer.tool?.id === "eraser" }),
          button("undo", words.text("tracker.undo")),
        ),
        {
          html: `<div class="sc-in-hand">${renderFields(words, piece ? pickedFields(piece) : isDrawing() && next.traits ? nextFields(next.traits) : { aside: words.text("setUp.terrainHint") })}</div>`,
        },
        boxed(words.text("setUp.areas"), tiles(Object.keys(AREAS))),
        boxed(words.text("setUp.walls"), tiles(Object.keys(WALLS))),
      ];
    },
    reactions: {
      draw({ id = "" }) {
        if (isDrawing() && next.id === id) {
          session.pointer.useTool(undefined);
          return;
        }
        const kind = AREAS[id];
        // The kind of a traced outline can be chosen after it.
        const shape = session.pointer.tool instanceof TraceTool ? "trace" : (kind?.shape ?? "outline");
        next = { id, shape, width: kind?.size[1] ?? 0, traits: kind?.traits ?? WALLS[id] };
        session.pointer.useTool(toolForNext());
      },
      setNext(_, control) {
        const { shape } = next;
        next = entered(session, control)?.(next) ?? next;
        if (next.shape === shape) refreshLive();
        else session.pointer.useTool(toolForNext());
      },
      setPiece(_, control) {
        const piece = picked();
        const changed = piece && entered(session, control)?.(piece);
        return changed && add(changed);
      },
      selectPiece: () =>
        session.pointer.useTool(session.pointer.tool?.id === "select" ? undefined : new PieceTool(session)),
      erase: () =>
        session.pointer.useTool(session.pointer.tool?.id === "eraser" ? undefined : eraser(session)),
      undo: () => session.undo(),
      turnLeft: turn(-TURN),
      turnRight: turn(TURN),
      async copyPiece() {
        const [piece, id] = [picked(), randomId("copy")];
        const shifted =
          piece && cornersOfPiece(piece).map(({ x, y }) => ({ x: x + COPY_SHIFT, y: y + COPY_SHIFT }));
        if (
          shifted &&
          (await add({ ...withCorners(piece, shifted), id })) &&
          session.pointer.tool instanceof PieceTool
        )
          session.pointer.tool.pick(id);
      },
      removePiece: () => session.sender.edit((battle) => withPieces(battle, [], picked()?.id ?? "")),
      setStroke: tracing((tool, { id }) => (tool.adds = id === "add")),
      dropTrace: tracing((tool) => tool.abandon()),
      acceptTrace: tracing((tool) => tool.accept()),
    },
  };
}

function traceControls(words: Words, { step, adds, hasStrokes }: TraceTool): Part {
  return {
    html: render(words, "screens/set-up/trace", {
      step,
      status: words.text(`trace.step.${step}`),
      hasBox: step !== "box",
      isFound: step === "found",
      adds,
      takes: !adds,
      hasStrokes,
    }),
  };
}

function eraser(session: Session): Tool {
  const under = (at: Point): Piece[] =>
    [(session.battle && pieceAt(session.battle.table, at, ERASER_REACH)) ?? []].flat();
  return stamp(
    "eraser",
    session.host.words.text("setUp.eraserHint"),
    (at) => under(at).map((piece) => closed(cornersOfPiece(piece))),
    (at) => under(at).map(({ id }) => session.sender.edit((battle) => withPieces(battle, [], id))),
  );
}
