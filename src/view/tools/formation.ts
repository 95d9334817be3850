import { computed, effect, type Signal, signal } from "@preact/signals";
import type { Graphics } from "pixi.js";
import { isOnTable } from "../../rules/battle/figure.ts";
import { commands } from "../../rules/commands/sender.ts";
import type { Stroke } from "../../rules/geometry/formations/places.ts";
import { type Cm, distance, type Point } from "../../rules/geometry/point.ts";
import type { Shape } from "../gestures/formations/layout.ts";
import { drawFormation } from "../overlay/formation-marks.ts";
import { isPlacing } from "../session/pointer/dragging.ts";
import type { Tool } from "../session/pointer/tool.ts";
import type { Session } from "../session/session.ts";
import {
  type FormationPlan,
  formationNotes,
  layOut,
  planFormation,
  whyNoneGoes,
  withFasterGait,
} from "./formation-plan.ts";

/** A shorter stroke is a click, which fixes one end and waits for the other. */
const SHORTEST_STROKE: Cm = 0.9;
/** In milliseconds. When finding the paths takes longer than a frame, it waits until the pointer rests. */
const FRAME = 33;
const REST = 120;
/** A group of more than this many is taken to be slow until it has been timed. */
const LARGE_GROUP = 40;

/** Whether several figures are selected that this user may form up now. */
export function mayForm(session: Session): boolean {
  const { seat, battle, selection } = session;
  if (!seat || !battle || battle.table.squares || battle.pending) return false;
  const figures = selection.figures.filter(isOnTable);
  const isAllowed = isPlacing(session) ? battle.stage === "setUp" || seat.sender.gm : !selection.refusal;
  return isAllowed && figures.length > 1 && figures.every((figure) => commands(seat.sender, figure));
}

export function shapeInHand({ pointer: { tool } }: Session): Shape | undefined {
  return tool instanceof FormationTool ? tool.shape.value : undefined;
}

/** Takes up the tool, or changes its shape and keeps the stroke. */
export function takeShape(session: Session, shape: Shape): void {
  const { tool } = session.pointer;
  if (tool instanceof FormationTool) tool.shape.value = shape;
  else session.pointer.useTool(new FormationTool(session, shape));
}

/** Forms or wheels the selected figures, by a drag or by a click at each end of the stroke. */
class FormationTool implements Tool {
  readonly id = "formation";
  readonly shape: Signal<Shape>;
  readonly #stroke = signal<Stroke>();
  /** Whether the pointer is still moving, and the paths are too slow to follow it. */
  readonly #isHurried = signal(false);
  #isSlow: boolean;
  #resting: ReturnType<typeof setTimeout> | undefined;
  readonly #stopWatching: () => void;

  readonly #layout = computed(() => {
    const stroke = this.#stroke.value;
    return stroke && distance(stroke.from, stroke.to) >= SHORTEST_STROKE
      ? layOut(this.session, this.shape.value, stroke)
      : undefined;
  });
  readonly #plan = computed(() => {
    const [layout, began] = [this.#layout.value, performance.now()];
    const [stroke, chosen] = [this.#stroke.value, layout && planFormation(this.session, layout)];
    const plan = stroke && chosen && withFasterGait(this.session, this.shape.value, stroke, chosen);
    if (plan) this.#isSlow = performance.now() - began > FRAME;
    return plan;
  });

  constructor(
    private readonly session: Session,
    shape: Shape,
  ) {
    this.shape = signal(shape);
    this.#isSlow = session.selection.ids.length > LARGE_GROUP;
    this.#stopWatching = effect(() => {
      if (!mayForm(session) && session.pointer.tool === this) session.pointer.useTool(undefined);
    });
  }

  hint(): string {
    const { words } = this.session.host;
    const name = words.text(`formation.${this.shape.value}.name`);
    const turn = this.#layout.value?.turn;
    return turn ? words.text("formation.turned", { name, degrees: Math.abs(turn.degrees) }) : name;
  }

  notes(): string[] {
    const { words } = this.session.host;
    if (!this.#layout.value) return [words.text(`formation.${this.shape.value}.hint`)];
    const plan = this.#shownPlan;
    return plan ? formationNotes(this.session, this.shape.value, plan) : [words.text("formation.holdStill")];
  }

  press(at: Point): void {
    this.#stroke.value ??= { from: at, to: at };
    this.move(at);
  }

  move(to: Point): void {
    const stroke = this.#stroke.value;
    if (!stroke || distance(stroke.to, to) === 0) return;
    this.#stroke.value = { from: stroke.from, to };
    this.#isHurried.value = this.#isSlow;
    clearTimeout(this.#resting);
    if (this.#isSlow) this.#resting = setTimeout(() => (this.#isHurried.value = false), REST);
  }

  release(at: Point): void {
    this.move(at);
    const plan = this.#plan.value;
    if (!plan) return;
    const why = whyNoneGoes(this.session, this.shape.value, plan);
    this.abandon();
    if (why) this.session.notices.show(why);
    else void this.session.pointer.sendGroup(plan.drag);
  }

  interrupt(): void {
    this.abandon();
  }

  undo(): boolean {
    return this.abandon();
  }

  abandon(): boolean {
    const wasBegun = this.#stroke.value !== undefined;
    this.#stroke.value = undefined;
    return wasBegun;
  }

  draw(graphics: Graphics, pixel: number): void {
    const stroke = this.#stroke.value;
    if (stroke) drawFormation(graphics, { stroke, layout: this.#layout.value, ...this.#shownPlan }, pixel);
  }

  dispose(): void {
    clearTimeout(this.#resting);
    this.#stopWatching();
  }

  get #shownPlan(): FormationPlan | undefined {
    return this.#isHurried.value ? undefined : this.#plan.value;
  }
}
