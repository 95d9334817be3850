/** The keys of both hosts. No letter is one of Foundry's own, such as T for targeting. */
import { isOnTable } from "../../rules/battle/figure.ts";
import { thingsSeenBy } from "../../rules/battle/knowledge.ts";
import { gap } from "../../rules/geometry/base.ts";
import type { Point } from "../../rules/geometry/point.ts";
import { FORMATIONS, type Shape, WHEELS } from "../gestures/formations/layout.ts";
import { TURN } from "../gestures/new-thing.ts";
import { clickOnNearestDoor } from "../session/doors.ts";
import { yetToAct } from "../session/next.ts";
import type { Carrying } from "../session/pointer/carrying.ts";
import type { Session } from "../session/session.ts";
import { mayForm, shapeInHand, takeShape } from "./formation.ts";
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

const FINE_STEP = 0.25;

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
  { id: "thing", code: "KeyI", press: selectNextThing },
  { id: "door", code: "KeyB", press: (session) => isFree(session) && clickOnNearestDoor(session) },
  { id: "tape", code: "KeyM", press: unlessDragging(toggleTape) },
  { id: "formation", code: "KeyL", press: nextShapeOf(FORMATIONS) },
  { id: "wheel", code: "KeyK", press: nextShapeOf(WHEELS) },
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

/** Each press takes the next shape, and with Shift the one before. */
function nextShapeOf(shapes: readonly Shape[]): Key["press"] {
  return (session, shifted) => {
    const place = shapes.findIndex((shape) => shape === shapeInHand(session));
    const next = shapes.at(shifted ? Math.max(0, place) - 1 : (place + 1) % shapes.length);
    if (!next || !isFree(session) || !mayForm(session)) return false;
    takeShape(session, next);
    return true;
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
    const { thing } = selection;
    if (!pointer.lifted && (pointer.drag ?? !(thing ?? figure))) return false;
    const { shift } =
      pointer.lifted ?? (thing ? pointer.liftThing(thing.id) : figure && pointer.lift(figure)) ?? {};
    if (shift) shift.value = { x: shift.value.x + x * length, y: shift.value.y + y * length };
    return true;
  };
  return { id, code, repeats: true, press };
}

function confirm({ pointer, selection: { thing } }: Session): boolean {
  const { mode, lifted } = pointer;
  if (lifted) {
    void pointer.setDown();
    return true;
  }
  if (mode.name === "usingTool")
    return mode.clickCursor() || (!isButtonFocused() && mode.handle((tool) => tool.accept?.()) === true);
  if (!thing || isButtonFocused()) return false;
  pointer.clickOnThing(thing.id);
  return true;
}

/** A switch that is on keeps the focus after a click, and Enter is not meant for it. */
function isButtonFocused(): boolean {
  return document.activeElement?.matches("button:not([aria-pressed=true]), summary") === true;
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

/** The nearest to the selected figure comes first. With Shift it goes back. */
function selectNextThing(session: Session, shifted: boolean): boolean {
  const { view, selection, host } = session;
  const [from] = selection.figures;
  const seen = view && isFree(session) ? thingsSeenBy(view.battle, view.sides) : [];
  const things = from ? seen.toSorted((a, b) => gap(from, a) - gap(from, b)) : seen;
  const place = things.findIndex(({ id }) => id === selection.thing?.id);
  const next = things.at(shifted ? Math.max(0, place) - 1 : (place + 1) % things.length);
  if (!next) return false;
  selection.setThing(next.id);
  host.bringIntoView([next.at]);
  // A button that was clicked earlier would take the Enter that is meant for the thing.
  session.panelRequests.value++;
  return true;
}

export function turnThing({ sender }: Session, id: string, backwards: boolean): Promise<boolean> {
  return sender.edit(({ things }) => ({
    things: things.map((each) =>
      each.id === id ? { ...each, facing: turned(each.facing, backwards) } : each,
    ),
  }));
}

function turned(facing: number, backwards: boolean): number {
  return (facing + (backwards ? 360 - TURN : TURN)) % 360;
}

function turn(session: Session, shifted: boolean): boolean {
  const { selection, sender } = session;
  if (selection.thing && isFree(session)) {
    void turnThing(session, selection.thing.id, shifted);
    return true;
  }
  const figure = isFree(session) ? selection.figures.find(isOnTable) : undefined;
  if (!figure) return false;
  void sender.send({ type: "face", figures: selection.ids, facing: turned(figure.facing, shifted) });
  return true;
}
