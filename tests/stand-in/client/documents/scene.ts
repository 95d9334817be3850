import type { Data } from "../../plain.ts";
import { canvas } from "../canvas/board.ts";
import { ArrayField, ObjectField, SchemaField, type Schema } from "../data/compound-fields.ts";
import { AlphaField } from "../data/simple-fields.ts";
import { game } from "../game.ts";
import { notifications } from "../interface/notifications.ts";
import { getProperty, isNewerVersion } from "../objects.ts";
import { BUILD, isV14, session } from "../session.ts";
import { strict, unmodelled } from "../strict.ts";
import * as PIXI from "pixi.js";
import type { WorldCollection } from "./collections.ts";
import { Document } from "./document.ts";
import {
  colour,
  EmbeddedCollectionField,
  filed,
  id,
  identity,
  image,
  link,
  number,
  opaque,
  text,
  texture,
  title,
  toggle,
  whole,
} from "./fields.ts";
import type { WallDocument } from "./terrain.ts";
import { DEFAULT_LEVEL, gridSchema } from "./token-schema.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";
import type { Operation } from "./writes.ts";

type Measure =
  | "width"
  | "height"
  | "size"
  | "sceneX"
  | "sceneY"
  | "sceneWidth"
  | "sceneHeight"
  | "distance"
  | "distancePixels";
export type Dimensions = Record<Measure, number> & {
  units: string;
  rect: PIXI.Rectangle;
  sceneRect: PIXI.Rectangle;
};

const REDRAWN = ["background", "grid", "width", "height", "padding", "levels"];

function emptyList(name: string): ArrayField {
  return new ArrayField(new ObjectField(), {
    validate: (list: Data[]) => list.length === 0 || unmodelled(`a scene's ${name}`),
  });
}

export class Scene extends Document {
  static override documentName = "Scene";
  declare active: boolean;
  declare width: number;
  declare height: number;
  declare padding: number;
  declare grid: { type: number; size: number; distance: number; units: string };
  declare dimensions: Dimensions;
  declare tokens: WorldCollection<TokenDocument>;
  declare walls: WorldCollection<WallDocument>;

  static override defineSchema(): Schema {
    const picture: Schema = isV14
      ? {
          levels: new EmbeddedCollectionField("Level"),
          initialLevel: id(),
          shiftX: whole(),
          shiftY: whole(),
          transition: opaque(),
        }
      : {
          background: texture(null, 0, "fill"),
          backgroundColor: colour("#999999"),
          foreground: image(),
          templates: emptyList("templates"),
        };
    return {
      ...filed(),
      ...picture,
      active: toggle(),
      navigation: toggle(true),
      navOrder: whole(),
      navName: text(),
      thumb: image(),
      width: whole(4000, { positive: true }),
      height: whole(3000, { positive: true }),
      padding: number(0.25, { min: 0, max: 0.5, step: 0.05 }),
      initial: opaque(),
      grid: gridSchema(session.manifest.grid),
      tokenVision: toggle(true),
      fog: opaque(),
      environment: opaque(),
      weather: text(),
      journal: link("JournalEntry"),
      journalEntryPage: id(),
      playlist: id(),
      playlistSound: id(),
      tokens: new EmbeddedCollectionField("Token"),
      walls: new EmbeddedCollectionField("Wall"),
      regions: new EmbeddedCollectionField("Region"),
      tiles: new EmbeddedCollectionField("Tile"),
      ...Object.fromEntries(["drawings", "lights", "notes", "sounds"].map((name) => [name, emptyList(name)])),
    };
  }

  /** A scene stamped by v13 gains its Level on v14. */
  static override migrateData(source: Data): Data {
    const stamp = getProperty(source, "_stats.coreVersion") as string | undefined;
    if (stamp && isNewerVersion(stamp, `${String(session.generation)}.${String(BUILD)}`))
      throw new Error(`This Scene is from a newer core, ${stamp}.`);
    if (!isV14 || !stamp?.startsWith("13") || source.levels) return source;
    const { background, backgroundColor: color, foreground, templates, ...rest } = source;
    return {
      ...rest,
      levels: [
        { _id: DEFAULT_LEVEL, name: source.name, background: { src: getProperty(background, "src"), color } },
      ],
    };
  }

  get isView(): boolean {
    return canvas.scene === this;
  }

  get firstLevel(): Document | undefined {
    return isV14 ? this.collections.levels?.contents[0] : undefined;
  }

  override _initialize(): void {
    super._initialize();
    if (isV14)
      Object.defineProperty(this, "initialLevel", {
        get: () => this.collections.levels?.get(this._source.initialLevel as string) ?? this.firstLevel,
        configurable: true,
      });
  }

  override prepareBaseData(): void {
    const { size, type } = this.grid;
    this.grid = strict("Scene#grid", {
      ...this.grid,
      sizeX: size,
      sizeY: size,
      isGridless: type === 0,
      isSquare: type === 1,
      isHexagonal: type > 1,
    });
    this.dimensions = this.getDimensions();
  }

  /** Padding is rounded up to whole grid spaces, on a gridless scene too. */
  getDimensions(): Dimensions {
    const { size, distance, units } = this.grid;
    const { width: sceneWidth, height: sceneHeight } = this;
    const sceneX = Math.ceil((this.padding * sceneWidth) / size) * size;
    const sceneY = Math.ceil((this.padding * sceneHeight) / size) * size;
    const [width, height] = [sceneWidth + 2 * sceneX, sceneHeight + 2 * sceneY];
    return strict("dimensions", {
      width,
      height,
      size,
      sceneX,
      sceneY,
      sceneWidth,
      sceneHeight,
      distance,
      units,
      distancePixels: size / distance,
      uiScale: size / 100,
      rect: new PIXI.Rectangle(0, 0, width, height),
      sceneRect: new PIXI.Rectangle(sceneX, sceneY, sceneWidth, sceneHeight),
    });
  }

  async view(): Promise<this> {
    if (canvas.loading) notifications.warn("You cannot switch scenes until the present one has loaded.");
    else if (!this.isView) await canvas.draw(this);
    return this;
  }

  async activate(): Promise<Document | undefined> {
    return this.active ? this : this.update({ active: true });
  }

  override async _preCreate(data: Data, options: Operation, user: User): Promise<unknown> {
    if (!("active" in data) && !game.scenes.active) this.updateSource({ active: true });
    if (isV14 && !this.firstLevel) this.updateSource({ levels: [{ _id: DEFAULT_LEVEL, name: this.name }] });
    return super._preCreate(data, options, user);
  }

  override _onCreate(data: Data, options: Operation, userId: string): void {
    super._onCreate(data, options, userId);
    if (this.active) this.#takeOver(userId);
  }

  override _onUpdate(changes: Data, options: Operation, userId: string): void {
    super._onUpdate(changes, options, userId);
    if (changes.active === true) this.#takeOver(userId);
    else if (this.isView && [...REDRAWN, ...Object.keys(this.collections)].some((key) => key in changes))
      void canvas.draw(this);
  }

  override _onDelete(options: Operation, userId: string): void {
    super._onDelete(options, userId);
    if (this.isView) void canvas.draw(null);
  }

  #takeOver(userId: string): void {
    const others = game.scenes.filter((scene) => scene.active && scene !== this);
    if (userId === game.userId)
      void Scene.updateDocuments(others.map((scene) => ({ _id: scene.id, active: false })));
    void this.view();
  }
}

export class Level extends Document {
  static override documentName = "Level";

  static override defineSchema(): Schema {
    const background = new SchemaField({
      src: image(),
      color: colour("#999999"),
      tint: colour("#ffffff"),
      alphaThreshold: new AlphaField({ initial: 0.75 }),
    });
    return {
      ...identity(),
      name: title(),
      background,
      elevation: opaque(),
      foreground: opaque(),
      fog: opaque(),
      textures: opaque(),
      visibility: opaque(),
      sort: whole(),
    };
  }

  override _onUpdate(changes: Data, options: Operation, userId: string): void {
    super._onUpdate(changes, options, userId);
    if (canvas.scene === this.parent) void canvas.draw(canvas.scene);
  }
}
