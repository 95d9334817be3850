import type * as PIXI from "pixi.js";
import type { Data } from "../../plain.ts";
import { TextEditor } from "../applications/sheets.ts";
import type { Actor } from "../documents/actor.ts";
import type { TokenDocument } from "../documents/token.ts";
import { fromUuidSync } from "../documents/uuids.ts";
import { game } from "../game.ts";
import { Hooks } from "../hooks.ts";
import { isAgainstUs } from "../session.ts";
import { canvas } from "./board.ts";
import { dragOf } from "./drag.ts";
import type { InteractionLayer, Pointer } from "./layers.ts";
import { Token } from "./token.ts";

interface Gesture {
  target: Token | InteractionLayer;
  screenOrigin: PIXI.Point;
  interactionData: Data;
  dragging: boolean;
}

/** Screen pixels that the mouse must travel before a press becomes a drag. */
const RESISTANCE = 10;
let gesture: Gesture | undefined;

function pointer(
  event: PIXI.FederatedPointerEvent,
  interactionData: Data = { origin: canvas.mousePosition.clone() },
): Pointer {
  return Object.assign(event, { interactionData });
}

function targetOf({ target }: PIXI.FederatedEvent): Token | InteractionLayer | null {
  return target instanceof Token ? target : canvas.activeLayer;
}

function finish(event: PIXI.FederatedPointerEvent): void {
  if (gesture?.dragging) gesture.target._onDragLeftCancel(pointer(event, gesture.interactionData));
  gesture = undefined;
}

/** A token that the user may not control never hears the click. */
function onDown(event: PIXI.FederatedPointerEvent): void {
  const target = targetOf(event);
  canvas.mousePosition.copyFrom(event.getLocalPosition(canvas.stage));
  if (!canvas.ready || !target) return;
  if (event.button === 2) {
    if (gesture?.dragging) {
      if (!(gesture.target instanceof Token && dragOf(gesture.target).removeWaypoint())) finish(event);
    } else if (!(target instanceof Token) || target._canHUD(game.user, event))
      target._onClickRight(pointer(event));
  } else if (
    event.button === 0 &&
    !gesture?.dragging &&
    (!(target instanceof Token) || target._canControl(game.user, event))
  ) {
    gesture = {
      target,
      screenOrigin: event.global.clone(),
      interactionData: { origin: canvas.mousePosition.clone() },
      dragging: false,
    };
    target._onClickLeft(pointer(event, gesture.interactionData));
  }
}

function onMove(event: PIXI.FederatedPointerEvent): void {
  // A second button pressed during a drag arrives as a move.
  if (event.button === 2 && event.buttons & 2) onDown(event);
  canvas.mousePosition.copyFrom(event.getLocalPosition(canvas.stage));
  if (!gesture) return;
  const { target, screenOrigin, interactionData } = gesture;
  interactionData.destination = canvas.mousePosition.clone();
  if (!gesture.dragging) {
    if (Math.hypot(event.global.x - screenOrigin.x, event.global.y - screenOrigin.y) < RESISTANCE) return;
    if (!target._canDragLeftStart(game.user, event)) return;
    gesture.dragging = true;
    target._onDragLeftStart(pointer(event, interactionData));
  }
  target._onDragLeftMove(pointer(event, interactionData));
}

function onUp(event: PIXI.FederatedPointerEvent): void {
  if (event.button !== 0 || !gesture) return;
  const { target, dragging, interactionData } = gesture;
  const drop = pointer(event, interactionData);
  if (dragging && target instanceof Token && target._shouldPreventDragLeftDrop(drop)) {
    target._onDragClickLeft(drop);
    return;
  }
  if (dragging) target._onDragLeftDrop(drop);
  finish(event);
}

function onDoubleClick(): void {
  const { hover } = canvas.tokens;
  const event = pointer(canvas.app.renderer.events.pointer as PIXI.FederatedPointerEvent);
  if (!hover) canvas.activeLayer?._onClickLeft2(event);
  else if (hover._canView(game.user, event)) hover._onClickLeft2(event);
}

async function onDrop(event: DragEvent): Promise<void> {
  if (isAgainstUs("boardTakesFiles")) event.stopPropagation();
  const data: Data = { ...TextEditor.getDragEventData(event) };
  const { x, y } = canvas.canvasCoordinatesFromClient({ x: event.clientX, y: event.clientY });
  if (!Hooks.call("dropCanvasData", canvas, Object.assign(data, { x, y }), event) || data.type !== "Actor")
    return;
  const token = (await (fromUuidSync(data.uuid as string) as Actor).getTokenDocument(
    {},
    { parent: canvas.scene },
  )) as TokenDocument;
  const { width, height } = token.getSize();
  await canvas.scene?.createEmbeddedDocuments("Token", [
    { ...token.toObject(), x: x - width / 2, y: y - height / 2 },
  ]);
}

export function listenToMouse(): void {
  const { stage, app } = canvas;
  // Hit tests read transforms that a render would otherwise have brought up to date.
  for (const type of ["pointerdown", "pointermove", "pointerup"])
    window.addEventListener(type, () => stage.getBounds(), { capture: true });
  if (isAgainstUs("boardTakesPresses"))
    stage.on("pointerdowncapture", (event) => {
      if (event.target === stage) return;
      event.stopPropagation();
      onDown(event);
    });
  stage
    .on("pointerdown", onDown)
    .on("globalpointermove", onMove)
    .on("pointerup", onUp)
    .on("pointerupoutside", onUp);
  app.view.addEventListener("dblclick", onDoubleClick);
  app.view.addEventListener("drop", (event) => void onDrop(event));
  for (const type of ["dragover", "contextmenu"])
    app.view.addEventListener(type, (event) => {
      event.preventDefault();
    });
}
