/** The keys of both hosts. No letter is one of Foundry's own, such as T for targeting. */
import { isOnTable } from "../../rules/battle/figure.ts";
import type { Point } from "../../rules/geometry/point.ts";
import type { Hand } from "./hand.ts";
import { yetToAct } from "./next.ts";
import { toggleTape } from "./tape.ts";

export interface Key {
  /** Labelled `key.<id>`. */
  readonly id: string;
  /** As in `KeyboardEvent.code`. */
  readonly code: string;
  readonly repeats?: boolean;
  /** Says whether it had anything to do. If not, the key is the host's. */
  press(hand: Hand, shifted: boolean): boolean;
}

const [FINE_STEP, TURN] = [0.25, 45];

export const KEYS: readonly Key[] = [
  arrow("left", "ArrowLeft", { x: -1, y: 0 }),
  arrow("right", "ArrowRight", { x: 1, y: 0 }),
  arrow("up", "ArrowUp", { x: 0, y: -1 }),
  arrow("down", "ArrowDown", { x: 0, y: 1 }),
  { id: "confirm", code: "Enter", press: confirm },
  {
    id: "corner",
    code: "Space",
    press: ({ groupDrag }) => provided(groupDrag.active, () => groupDrag.turnCorner()),
  },
  {
    id: "noCorner",
    code: "Backspace",
    press: ({ groupDrag }) => provided(groupDrag.active, () => groupDrag.forgetCorner()),
  },
  { id: "cancel", code: "Escape", press: cancel },
  { id: "next", code: "KeyN", press: selectNext },
  { id: "tape", code: "KeyM", press: (hand) => provided(isFree(hand), () => toggleTape(hand)) },
  {
    id: "outlook",
    code: "KeyV",
    press: (hand) => provided(hand.battle !== undefined, () => hand.flip("showsOutlook")),
  },
  { id: "turn", code: "KeyO", press: turn },
  { id: "panel", code: "KeyP", press: (hand) => provided(isFree(hand), () => hand.notify("panel")) },
];

function provided(condition: boolean, act: () => unknown): boolean {
  if (condition) act();
  return condition;
}

function isFree({ battle, groupDrag, dragging }: Hand): boolean {
  return battle !== undefined && !groupDrag.active && !dragging;
}

function arrow(id: string, code: string, { x, y }: Point): Key {
  const press = (hand: Hand, shifted: boolean): boolean => {
    const { battle, groupDrag, cursor, dragging, tool } = hand;
    const length = battle?.table.squares ?? (shifted ? FINE_STEP : 1);
    if (tool) return provided(true, () => cursor.moveBy({ x: x * length, y: y * length }));
    const figure = hand.figures.find(isOnTable);
    if (!figure || (dragging && !groupDrag.active)) return false;
    if (!groupDrag.active) groupDrag.lift(figure);
    groupDrag.moveBy({ x: groupDrag.shift.x + x * length, y: groupDrag.shift.y + y * length });
    return true;
  };
  return { id, code, repeats: true, press };
}

function confirm({ groupDrag, cursor, tool }: Hand): boolean {
  // A button that is already down keeps the focus after a click, and Enter is not meant for it.
  const pressesButton = document.activeElement?.matches("button:not([aria-pressed=true]), summary") === true;
  return (
    provided(groupDrag.active, () => groupDrag.setDown()) ||
    provided(cursor.active, () => cursor.click()) ||
    (!pressesButton && tool?.accept?.() === true)
  );
}

/** A drag that is not the hand's own carrying is the host's to end. */
function cancel(hand: Hand): boolean {
  return provided(hand.groupDrag.active, () => hand.groupDrag.putBack()) || (!hand.dragging && hand.cancel());
}

/** With Shift, all of the next squad that have yet to act. */
function selectNext(hand: Hand, shifted: boolean): boolean {
  const waiting = isFree(hand) ? yetToAct(hand) : [];
  const held = hand.figures.length > 1 ? hand.figures[0]?.squad : undefined;
  const next = (shifted ? waiting.find(({ squad }) => squad !== held) : undefined) ?? waiting[0];
  if (!next) return false;
  hand.select((shifted ? waiting.filter(({ squad }) => squad === next.squad) : [next]).map(({ id }) => id));
  hand.host.lookAt(next.at);
  return true;
}

function turn(hand: Hand, shifted: boolean): boolean {
  const figure = isFree(hand) ? hand.figures.find(isOnTable) : undefined;
  if (!figure) return false;
  const facing = (figure.facing + (shifted ? 360 - TURN : TURN)) % 360;
  void hand.send({ type: "face", figures: hand.selected, facing });
  return true;
}
