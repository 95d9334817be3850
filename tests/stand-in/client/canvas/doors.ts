import * as PIXI from "pixi.js";
import { CONST } from "../constants.ts";
import type { WallDocument } from "../documents/terrain.ts";
import { CONFIG, game } from "../game.ts";
import { isHeldByPause } from "../pause.ts";
import { strict } from "../strict.ts";
import { canvas } from "./board.ts";

/** The side of the icon on a grid of 100 pixels. */
const SIDE = 44;

/** The icon in the middle of a door. Of its wall's placeable, only the document is modelled. */
export class DoorControl extends PIXI.Container {
  constructor(readonly wall: { document: WallDocument }) {
    super();
  }

  draw(): Promise<this> {
    const [x0, y0, x1, y1] = this.wall.document.c;
    const side = (SIDE * (canvas.grid?.size ?? 100)) / 100;
    this.hitArea = new PIXI.Rectangle(0, 0, side, side);
    this.addChild(new PIXI.Graphics().beginFill(0xffffff, 0.6).drawRect(0, 0, side, side));
    this.position.set((x0 + x1 - side) / 2, (y0 + y1 - side) / 2);
    this.eventMode = "static";
    this.on("pointerdown", (event) => void this._onMouseDown(event));
    this.on("rightdown", (event) => void this._onRightDown(event));
    return Promise.resolve(this);
  }

  _onMouseDown(event: PIXI.FederatedPointerEvent): unknown {
    if (event.button !== 0) return undefined;
    event.stopPropagation();
    const { CLOSED, OPEN, LOCKED } = CONST.WALL_DOOR_STATES;
    const { document } = this.wall;
    if (!game.user.can("WALL_DOORS") || isHeldByPause() || document.ds === LOCKED) return false;
    return document.update({ ds: document.ds === OPEN ? CLOSED : OPEN });
  }

  _onRightDown(event: PIXI.FederatedPointerEvent): unknown {
    event.stopPropagation();
    const { CLOSED, OPEN, LOCKED } = CONST.WALL_DOOR_STATES;
    const { document } = this.wall;
    if (!game.user.isGM || document.ds === OPEN) return undefined;
    return document.update({ ds: document.ds === LOCKED ? CLOSED : LOCKED });
  }
}

const controls = new WeakMap<WallDocument, DoorControl>();

export function clearDoorControl(document: WallDocument): void {
  const control = controls.get(document);
  if (control && !control.destroyed) control.destroy({ children: true });
}

/** Only a GM has a control for a secret door. */
export function drawDoorControl(document: WallDocument): void {
  clearDoorControl(document);
  const isSecret = document.door === CONST.WALL_DOOR_TYPES.SECRET && !game.user.isGM;
  if (!document.isDoor || isSecret || document.parent !== canvas.scene) return;
  const control = canvas.controls.addChild(new CONFIG.Canvas.doorControlClass(strict("Wall", { document })));
  controls.set(document, control);
  void control.draw();
}
