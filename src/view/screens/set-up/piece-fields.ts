import {
  type Area,
  AREA_LOOKS,
  areaSchema,
  coverHeightOf,
  WALL_KINDS,
  WALL_LOOKS,
} from "../../../rules/geometry/terrain.ts";
import { svgAddress } from "../../art/portrait.ts";
import { paintTable } from "../../art/table.ts";
import { type Fields, labelled, type Part } from "../../html/fields.ts";
import { AREAS, type AreaTraits, WALLS, type WallTraits } from "../../editors/terrain-palette.ts";
import { ovalBetween, rectangleBetween } from "../../gestures/shapes.ts";

const LENGTH = { least: 0, most: 200, isLength: true };
const WAYS_UP = { south: 0, west: 90, north: 180, east: 270 };

/** All that the rules know of a piece of terrain. */
export function pieceFields(fields: Fields, piece: AreaTraits | WallTraits): Part {
  const label = (id: string): string => fields.words.text(`terrain.${id}`);
  if ("kind" in piece) {
    return [
      labelled(
        fields.among("kind", label("kind"), WALL_KINDS, (id) => `wallKind.${id}`),
        fields.among("look", label("look"), WALL_LOOKS, (id) => `wallLook.${id}`),
        fields.number("height", label("height"), LENGTH),
        fields.number("width", label("width"), LENGTH),
        fields.check("climbable", label("climbable")),
      ),
      piece.kind === "cliff" && { aside: fields.words.text("setUp.cliffHint") },
    ];
  }
  const ways = Object.entries(WAYS_UP).map(([edge, value]) => ({
    value,
    label: fields.words.text(`edge.${edge}`),
  }));
  const isRaised = (piece.height ?? 0) > 0;
  return labelled(
    fields.among("ground", label("ground"), areaSchema.shape.ground.options, (id) => `ground.${id}`),
    fields.among("cover", label("cover"), areaSchema.shape.cover.options, (id) => `cover.${id}`),
    fields.among("look", label("look"), AREA_LOOKS, (id) => `look.${id}`),
    fields.number("height", label("groundHeight"), LENGTH),
    isRaised && fields.number("slope", label("slope"), LENGTH),
    isRaised && fields.choice("rises", label("rises"), [{ value: null, label: label("level") }, ...ways]),
    (piece.cover !== "none" || piece.tall) && fields.number("coverHeight", label("coverHeight"), LENGTH),
    fields.check("tall", label("tall")),
    isRaised && !piece.slope && fields.check("climbable", label("climbable")),
    piece.ground === "impassable" && fields.check("obstacle", label("obstacle")),
  );
}

/** A piece with the values that it is taken to have, so that a form shows them. */
export function spelledOut<P extends AreaTraits | WallTraits>(piece: P): P {
  return "kind" in piece ? piece : { height: 0, slope: 0, coverHeight: coverHeightOf(piece), ...piece };
}

const thumbnails = new Map<string, string>();

export function thumbnailOf(id: string): string {
  const [area, wall] = [AREAS[id], WALLS[id]];
  const outline = (area?.round ? ovalBetween : rectangleBetween)([
    { x: 1, y: 1 },
    { x: 9.5, y: 6 },
  ]);
  const step: Area = {
    ...(AREAS.roof?.traits as AreaTraits),
    id: "step",
    outline: rectangleBetween([
      { x: -1, y: -1 },
      { x: 12, y: 2.5 },
    ]),
  };
  const paint = (): string =>
    paintTable(
      {
        width: 10.5,
        height: 7,
        land: "meadow",
        areas: area
          ? [
              ...(area.traits.ladder ? [step] : []),
              { ...area.traits, id, outline, ...(area.traits.slope && { slope: 2 }) },
            ]
          : [],
        walls: wall ? [{ ...wall, id, from: { x: 1, y: 3.5 }, to: { x: 9.5, y: 3.5 } }] : [],
      },
      150,
    );
  const address = thumbnails.get(id) ?? svgAddress(paint());
  thumbnails.set(id, address);
  return address;
}
