import * as PIXI from "pixi.js";
import type { Data } from "../../plain.ts";
import { clearDoorControl, drawDoorControl } from "../canvas/doors.ts";
import { ArrayField, ObjectField, SchemaField, SetField, type Schema } from "../data/compound-fields.ts";
import { AlphaField, AngleField, NumberField } from "../data/simple-fields.ts";
import { CONST, SENSES } from "../constants.ts";
import { isV14 } from "../session.ts";
import { unmodelled } from "../strict.ts";
import { Document } from "./document.ts";
import {
  colour,
  EmbeddedCollectionField,
  id,
  identity,
  number,
  oneOf,
  opaque,
  ownership,
  text,
  texture,
  title,
  toggle,
  typed,
  whole,
} from "./fields.ts";
import type { Operation } from "./writes.ts";

const onLevels = (): Schema => (isV14 ? { levels: new SetField(id()) } : {});

/** The stand-in has no placeables for terrain, and draws only a door's control. */
class TerrainDocument extends Document {
  get object(): never {
    return unmodelled(`the placeable of a ${this.documentName}`);
  }
}

export class WallDocument extends TerrainDocument {
  static override documentName = "Wall";
  declare c: [number, number, number, number];
  declare move: number;
  declare door: number;
  declare ds: number;

  static override defineSchema(): Schema {
    const sense = (): ReturnType<typeof oneOf> => oneOf(Object.values(SENSES), SENSES.NORMAL);
    return {
      ...identity(),
      ...onLevels(),
      c: new ArrayField(whole(), {
        validate: (c: number[]) => c.length === 4,
        validationError: "must be a length-4 array of integer coordinates",
      }),
      light: sense(),
      sight: sense(),
      sound: sense(),
      move: oneOf([0, 20], 20),
      dir: oneOf([0, 1, 2], 0),
      door: oneOf([0, 1, 2], 0),
      ds: oneOf([0, 1, 2], 0),
      doorSound: text(),
      threshold: opaque(),
      animation: opaque(null),
    };
  }

  get isDoor(): boolean {
    return this.door > 0;
  }
  get isOpen(): boolean {
    return this.isDoor && this.ds === CONST.WALL_DOOR_STATES.OPEN;
  }

  override _onCreate(data: Data, options: Operation, userId: string): void {
    super._onCreate(data, options, userId);
    drawDoorControl(this);
  }
  override _onUpdate(changes: Data, options: Operation, userId: string): void {
    super._onUpdate(changes, options, userId);
    if ("c" in changes || "door" in changes) drawDoorControl(this);
  }
  override _onDelete(options: Operation, userId: string): void {
    super._onDelete(options, userId);
    clearDoorControl(this);
  }
}

function shapeSchemas(): Record<string, Schema> {
  const place = (): Schema => ({ x: number(0), y: number(0) });
  const extent = (): NumberField => new NumberField({ required: true, nullable: false, positive: true });
  const points = new ArrayField(number(0), {
    validate: (flat: number[]) => flat.length >= 2 && flat.length % 2 === 0,
    validationError: "must have an even length",
  });
  return {
    rectangle: { ...place(), width: extent(), height: extent(), rotation: new AngleField() },
    circle: { ...place(), radius: extent() },
    ellipse: { ...place(), radiusX: extent(), radiusY: extent(), rotation: new AngleField() },
    polygon: { points },
  };
}

class ShapeField extends ObjectField {
  readonly #shapes = new Map(
    Object.entries(shapeSchemas()).map(([type, fields]) => [
      type,
      new SchemaField({ type: text(type), hole: toggle(), ...fields }),
    ]),
  );

  #schema({ type }: Data): SchemaField {
    return this.#shapes.get(String(type)) ?? unmodelled(`the region shape "${String(type)}"`);
  }
  override _cleanType(shape: Data): unknown {
    return this.#schema(shape).clean(shape);
  }
  override _validateType(shape: Data): undefined {
    this.#schema(shape)._validateType(shape);
  }
}

function cornersOf(shape: Data): number[] {
  if (shape.type === "polygon") return shape.points as number[];
  if (shape.type !== "rectangle" || shape.rotation) unmodelled(`the outline of a turned or round shape`);
  const { x, y, width, height } = shape as Record<"x" | "y" | "width" | "height", number>;
  return [x, y, x + width, y, x + width, y + height, x, y + height];
}

interface Branch {
  polygon?: PIXI.Polygon;
  isHole: boolean;
  children: Branch[];
}

export class RegionDocument extends TerrainDocument {
  static override documentName = "Region";

  /** One branch for each polygon or upright rectangle, inside the earlier one that it starts in. None are merged. */
  get polygonTree(): Branch {
    const root: Branch = { isHole: true, children: [] };
    for (const shape of this._source.shapes as Data[]) {
      const polygon = new PIXI.Polygon([...cornersOf(shape)]);
      const [x = 0, y = 0] = polygon.points;
      const innermost = (branch: Branch): Branch => {
        const child = branch.children.find((each) => each.polygon?.contains(x, y));
        return child ? innermost(child) : branch;
      };
      const parent = innermost(root);
      if (parent.isHole !== shape.hole)
        parent.children.push({ polygon, isHole: !parent.isHole, children: [] });
    }
    return root;
  }

  static override defineSchema(): Schema {
    return {
      ...identity(),
      ...onLevels(),
      name: title(),
      color: colour("#4488cc"),
      shapes: new ArrayField(new ShapeField()),
      elevation: opaque({ bottom: null, top: null }),
      behaviors: new EmbeddedCollectionField("RegionBehavior"),
      visibility: oneOf(Object.values(CONST.REGION_VISIBILITY), isV14 ? 4 : 0),
      locked: toggle(),
      ...(isV14 && {
        hidden: toggle(),
        highlightMode: text("shapes"),
        displayMeasurements: toggle(),
        ownership: ownership(),
        restriction: opaque(),
        attachment: opaque(),
      }),
    };
  }
}

export class RegionBehavior extends Document {
  static override documentName = "RegionBehavior";

  static override defineSchema(): Schema {
    return { ...identity(), ...typed("RegionBehavior"), name: text(), disabled: toggle(), _stats: opaque() };
  }
}

export class TileDocument extends TerrainDocument {
  static override documentName = "Tile";

  static override defineSchema(): Schema {
    return {
      ...identity(),
      ...onLevels(),
      ...(isV14 && { name: text() }),
      texture: texture(null, 0.5, "fill"),
      x: whole(),
      y: whole(),
      width: whole(0, { min: 0 }),
      height: whole(0, { min: 0 }),
      elevation: number(0),
      sort: whole(),
      rotation: new AngleField(),
      alpha: new AlphaField(),
      hidden: toggle(),
      locked: toggle(),
      restrictions: opaque(),
      occlusion: opaque(),
      video: opaque(),
    };
  }
}
