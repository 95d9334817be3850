/** Draws the ground and the shared overlay on a battle's scene. */
import { Container } from "pixi.js";
import type { Battle } from "../../rules/battle/battle.ts";
import { Painting } from "../../view/overlay/painting.ts";
import type { Pixel } from "../../view/overlay/pixel.ts";
import { TableOverlay } from "../../view/overlay/table-overlay.ts";
import { frameOn } from "../documents/scene.ts";
import { seatOn } from "../documents/seats.ts";
import { type Frame, toScene, toTable } from "../projection/frame.ts";
import { session, host } from "../host/session.ts";

let layers: TableLayers | undefined;

export function showTable(): void {
  const battle = seatOn(canvas.scene)?.journal.battle;
  const board = document.getElementById("board");
  if (battle && canvas.scene && board) {
    layers ??= new TableLayers(frameOn(canvas.scene), board);
    layers.paint(battle);
    zoomTable();
  } else {
    clearTable();
  }
}

export function zoomTable(): void {
  if (canvas.stage) layers?.zoom(canvas.stage.scale.x);
}

export function clearTable(): void {
  layers?.destroy();
  layers = undefined;
}

/** Foundry keeps the pointer on its other layers, for its other tools, and on a token that is no figure. */
function isFoundrys({ x, y }: Pixel): boolean {
  if (!canvas.tokens?.active || game.activeTool !== "select") return true;
  return canvas.tokens.placeables.some(
    (token) => !token.figure && token.visible && token.bounds.contains(x, y),
  );
}

class TableLayers {
  readonly #overlay: TableOverlay;
  readonly #floor = new Container();
  readonly #ground = this.#floor.addChild(new Painting());

  /** The primary group holds the map, tiles and token pictures, and sorts its children by these fields. */
  constructor(
    private readonly frame: Frame,
    board: HTMLElement,
  ) {
    this.#overlay = new TableOverlay(session, {
      canvas: board,
      stopsPropagation: true,
      claims: (at) => isFoundrys(toScene(frame, at)),
      toTable: (client) => toTable(frame, canvas.canvasCoordinatesFromClient(client)),
    });
    const { under, over } = this.#overlay;
    const { TILES, TOKENS } = foundry.canvas.groups.PrimaryCanvasGroup.SORT_LAYERS;
    canvas.primary?.addChild(Object.assign(this.#floor, { elevation: 0, sortLayer: TILES - 1 }));
    canvas.primary?.addChild(Object.assign(under, { elevation: 0, sortLayer: TOKENS - 1 }));
    canvas.controls?.addChild(over);
    for (const layer of [this.#floor, under, over]) {
      layer.position.copyFrom(frame.origin);
      layer.scale.set(frame.pixelsPerCm);
    }
  }

  paint(battle: Battle): void {
    this.#ground.show(battle, host);
  }

  zoom(scale: number): void {
    this.#overlay.setZoom(scale * this.frame.pixelsPerCm);
  }

  destroy(): void {
    this.#floor.destroy({ children: true });
    this.#overlay.destroy();
  }
}
