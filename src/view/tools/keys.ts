/** The keys of both hosts. No letter is one of Foundry's own, such as T for targeting. */
import { isOnTable } from "../../rules/battle/figure.ts";
import type { Point } from "../../rules/geometry/point.ts";
import { yetToAct } from "../session/next.ts";
import type { Carrying } from "../session/pointer/carrying.ts";
import type { Session } from "../session/session.ts";
import { toggleTape } from "./tape.ts";

export interface Key {
  /** Labelled `key.<id>`. */
  readonly id: string;
  /** As in `KeyboardEvent.code`. */
  readonly code: string;
  readonly repeats?: boolean;
  /** Returns false if it had nothing to do, and the key is the host's. */
  press(session: Session, shifted: boolean): boolean;
}

const [FINE_STEP, TURN] = [0.25, 45];

export const KEYS: readonly Key[] = [
  arrow("left", "ArrowLeft", { x: -1, y: 0 }),
  arrow("right", "ArrowRight", { x: 1, y: 0 }),
  arrow("up", "ArrowUp", { x: 0, y: -1 }),
  arrow("down", "ArrowDown", { x: 0, y: 1 }),
  { id: "confirm", code: "Enter", press: confirm },
  { id: "corner", code: "Space", press: whileCarrying((carrying) => carrying.addCorner()) },
  { id: "noCorner", code: "Backspace", press: whileCarrying((carrying) => carrying.removeCorner()) },
  // A drag that the host runs is the host's to end.
  {
    id: "cancel",
    code: "Escape",
    press: (session) => session.pointer.mode.name !== "dragging" && session.cancel(),
  },
  { id: "next", code: "KeyN", press: selectNext },
  { id: "tape", code: "KeyM", press: unlessDragging(toggleTape) },
  { id: "outlook", code: "KeyV", press: toggleOutlook },
  { id: "turn", code: "KeyO", press: turn },
  { id: "panel", code: "KeyP", press: unlessDragging(({ panelRequests }) => panelRequests.value++) },
];

function whileCarrying(act: (carrying: Carrying) => void): Key["press"] {
  return ({ pointer: { mode } }) => {
    if (mode.name === "carrying") act(mode);
    return mode.name === "carrying";
  };
}

function unlessDragging(act: (session: Session) => unknown): Key["press"] {
  return (session) => {
    const mayAct = isFree(session);
    if (mayAct) act(session);
    return mayAct;
  };
}

function isFree({ battle, pointer }: Session): boolean {
  return battle !== undefined && !pointer.drag;
}

function arrow(id: string, code: string, { x, y }: Point): Key {
  const press = ({ battle, pointer, selection }: Session, shifted: boolean): boolean => {
    const { mode } = pointer;
    const length = battle?.table.squares ?? (shifted ? FINE_STEP : 1);
    if (mode.name === "usingTool") {
      mode.moveCursor({ x: x * length, y: y * length });
      return true;
    }
    const figure = selection.figures.find(isOnTable);
    if (!figure || (pointer.drag && mode.name !== "carrying")) return false;
    const { shift } = mode.name === "carrying" ? mode : pointer.lift(figure);
    shift.value = { x: shift.value.x + x * length, y: shift.value.y + y * length };
    return true;
  };
  return { id, code, repeats: true, press };
}

function confirm({ pointer }: Session): boolean {
  const { mode } = pointer;
  if (mode.name === "carrying") void pointer.drop(mode.moves);
  if (mode.name !== "usingTool") return mode.name === "carrying";
  // A switch that is on keeps the focus after a click, and Enter is not meant for it.
  const pressesButton = document.activeElement?.matches("button:not([aria-pressed=true]), summary") === true;
  return mode.clickCursor() || (!pressesButton && mode.handle((tool) => tool.accept?.()) === true);
}

function toggleOutlook({ battle, options: { showsOutlook } }: Session): boolean {
  if (battle) showsOutlook.value = !showsOutlook.value;
  return battle !== undefined;
}

/** With Shift, all of the next squad that have yet to act. */
function selectNext(session: Session, shifted: boolean): boolean {
  const { selection, host } = session;
  const waiting = isFree(session) ? yetToAct(session) : [];
  const held = selection.figures.length > 1 ? selection.figures[0]?.squad : undefined;
  const next = (shifted ? waiting.find(({ squad }) => squad !== held) : undefined) ?? waiting[0];
  if (!next) return false;
  const chosen = shifted ? waiting.filter(({ squad }) => squad === next.squad) : [next];
  selection.set(chosen.map(({ id }) => id));
  host.bringIntoView(chosen.map(({ at }) => at));
  return true;
}

function turn(session: Session, shifted: boolean): boolean {
  const { selection, sender } = session;
  const figure = isFree(session) ? selection.figures.find(isOnTable) : undefined;
  if (!figure) return false;
  const facing = (figure.facing + (shifted ? 360 - TURN : TURN)) % 360;
  void sender.send({ type: "face", figures: selection.ids, facing });
  return true;
}
