import * as PIXI from "pixi.js";
import { busy } from "../connection.ts";
import type { Point } from "../documents/movement.ts";
import type { Dimensions, Scene } from "../documents/scene.ts";
import { CONFIG, game, ui } from "../game.ts";
import { Hooks } from "../hooks.ts";
import { getProperty } from "../objects.ts";
import { isAgainstUs, isV14, session } from "../session.ts";
import { strict } from "../strict.ts";
import { drawDoorControl } from "./doors.ts";
import type { CanvasLayer, InteractionLayer, TokenLayer } from "./layers.ts";
import { PrimaryCanvasGroup } from "./primary.ts";
import { loadTexture } from "./textures.ts";

type View = Partial<Point & { scale: number }>;

class Canvas {
  ready = false;
  initialized = false;
  loading = false;
  scene: Scene | null = null;
  dimensions: Dimensions | null = null;
  activeLayer: InteractionLayer | null = null;
  readonly mousePosition = new PIXI.Point();
  readonly layers: CanvasLayer[] = [];
  declare app: PIXI.Application<HTMLCanvasElement>;
  declare stage: PIXI.Container;
  declare primary: PIXI.Container;
  declare interface: PIXI.Container;
  declare controls: CanvasLayer;
  declare tokens: TokenLayer;
  #background?: PIXI.Container;
  #queued = 0;
  #drawing: Promise<unknown> = Promise.resolve();

  constructor() {
    // The guard is a Proxy, which cannot reach private fields unless the methods are bound.
    this.draw = this.draw.bind(this);
  }

  get id(): string | null {
    return this.scene?.id ?? null;
  }
  get grid(): Scene["grid"] | null {
    return this.scene?.grid ?? null;
  }
  get autoRotates(): boolean {
    return game.settings.get("core", "tokenAutoRotate") === true;
  }

  initialize(): void {
    const view = document.getElementById("board") as HTMLCanvasElement;
    this.app = new PIXI.Application({
      view,
      width: innerWidth,
      height: innerHeight,
      autoStart: false,
      antialias: true,
      backgroundColor: 0x222226,
    });
    this.app.ticker.remove(this.app.render, this.app);
    this.app.ticker.autoStart = true;
    this.stage = Object.assign(this.app.stage, { eventMode: "static", hitArea: { contains: () => true } });
    this.primary = this.stage.addChild(new PrimaryCanvasGroup());
    this.interface = this.stage.addChild(Object.assign(new PIXI.Container(), { sortableChildren: true }));
    for (const [name, { layerClass, group }] of Object.entries(CONFIG.Canvas.layers)) {
      const layer = (Reflect.get(canvas, group) as PIXI.Container).addChild(new layerClass());
      this.layers.push(layer);
      Object.assign(this, { [name]: layer });
    }
    this.controls.zIndex = 1000;
    // The types of both generations say that the controls layer is always interactive.
    this.controls.interactiveChildren = true;
    this.app.render();
    this.initialized = true;
  }

  draw(scene: Scene | null = this.scene): Promise<unknown> {
    if (!session.canvas) return Promise.resolve();
    this.loading = true;
    this.#queued++;
    const drawn = busy(
      this.#drawing
        .then(() => this.#draw(scene))
        .finally(() => {
          this.loading = --this.#queued > 0;
        }),
    );
    this.#drawing = drawn.catch(() => undefined);
    return drawn;
  }

  async #draw(scene: Scene | null): Promise<void> {
    const isNew = scene !== this.scene;
    this.ready = false;
    if (this.scene) {
      Hooks.callAll("canvasTearDown", canvas);
      for (const layer of this.layers) await layer.tearDown();
      for (const child of [this.primary, this.interface].flatMap((group) => [...group.children])) {
        if (!this.layers.includes(child as CanvasLayer)) child.destroy({ children: true });
      }
    }
    Object.assign(this, { scene, dimensions: scene?.dimensions ?? null });
    if (!scene) return;
    Hooks.callAll("canvasInit", canvas);
    this.#background = this.primary.addChild(Object.assign(new PIXI.Container(), { zIndex: -1 }));
    await drawPictures(scene, this.#background);
    for (const layer of this.layers) await layer.draw();
    for (const wall of scene.walls) drawDoorControl(wall);
    const { width, height, sceneWidth, sceneHeight } = scene.dimensions;
    if (isNew)
      this.pan({
        x: width / 2,
        y: height / 2,
        scale: Math.min((innerWidth - 640) / sceneWidth, (innerHeight - 40) / sceneHeight),
      });
    this.ready = true;
    (this.activeLayer ?? this.tokens).activate();
    const lingers = isAgainstUs("loadingOutlastsCanvasReady");
    this.loading = lingers || this.#queued > 1;
    Hooks.callAll("canvasReady", canvas);
    void ui.combat?.render();
    if (lingers) await new Promise((resolve) => setTimeout(resolve, 20));
  }

  pan({ x = this.stage.pivot.x, y = this.stage.pivot.y, scale = this.stage.scale.x }: View = {}): void {
    this.stage.setTransform(innerWidth / 2, innerHeight / 2, scale, scale, 0, 0, 0, x, y);
    const corner = this.clientCoordinatesFromCanvas({ x: 0, y: 0 });
    document
      .getElementById("hud")
      ?.style.setProperty("transform", `matrix(${[scale, 0, 0, scale, corner.x, corner.y].join()})`);
    Hooks.callAll("canvasPan", canvas, { x, y, scale });
  }

  animatePan(view: View): Promise<boolean> {
    this.pan(view);
    return Promise.resolve(true);
  }

  canvasCoordinatesFromClient(point: Point): Point {
    return this.stage.toLocal(point);
  }
  clientCoordinatesFromCanvas(point: Point): Point {
    return this.stage.toGlobal(point);
  }
}

async function drawPictures(scene: Scene, holder: PIXI.Container): Promise<void> {
  const { x, y, width, height } = scene.dimensions.sceneRect;
  holder.addChild(new PIXI.Graphics().beginFill(0x999999).drawRect(x, y, width, height));
  const map = { x, y, width, height, texture: getProperty(isV14 ? scene.firstLevel : scene, "background") };
  for (const picture of [
    map,
    ...scene.getEmbeddedCollection("Tile").map((tile) => tile._source as typeof map),
  ]) {
    const src = getProperty(picture.texture, "src");
    const texture = typeof src === "string" ? await loadTexture(src) : null;
    if (texture)
      holder.addChild(
        Object.assign(new PIXI.Sprite(texture), {
          x: picture.x,
          y: picture.y,
          width: picture.width,
          height: picture.height,
        }),
      );
  }
}

/** With no canvas, Foundry's stage and layers are simply undefined. */
export const canvas: Canvas = strict("canvas", new Canvas(), [
  "app",
  "stage",
  "primary",
  "interface",
  "controls",
  "tokens",
]);
