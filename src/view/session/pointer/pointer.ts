import { batch, computed, signal } from "@preact/signals";
import { type Figure, type FigureId, isInPlay } from "../../../rules/battle/figure.ts";
import { findFigure } from "../../../rules/battle/forces.ts";
import type { Command } from "../../../rules/commands/command.ts";
import { explain, isRefusal } from "../../../rules/commands/refusal.ts";
import { commands } from "../../../rules/commands/sender.ts";
import type { Point } from "../../../rules/geometry/point.ts";
import { phrase } from "../../../rules/phrase.ts";
import type { BattleView } from "../../battle-view.ts";
import { type Drag, type Offer, offersFor } from "../../gestures/drop.ts";
import type { Moves } from "../../gestures/fit.ts";
import {
  doubtAbout,
  type ReadiedAction,
  intentOf,
  type Intent,
  spreadVolley,
} from "../../gestures/intent.ts";
import { type Allocation, allocationOfDrag, allocationOfIntent } from "../../gestures/allocation.ts";
import { moverOf } from "../../gestures/thing-drag.ts";
import { intentsOnThing, thingInView } from "../../gestures/things.ts";
import { nextAfter } from "../next.ts";
import type { PointerContext } from "./context.ts";
import { Aiming } from "./aiming.ts";
import { Carrying } from "./carrying.ts";
import { ChoosingWho } from "./choosing-who.ts";
import { Confirming } from "./confirming.ts";
import { Dragging, isPlacing, measure, moveOptionsIn } from "./dragging.ts";
import { Idle } from "./idle.ts";
import { PlacingThing } from "./placing-thing.ts";
import { Sending } from "./sending.ts";
import type { Tool } from "./tool.ts";
import { UsingTool } from "./using-tool.ts";

/** The modes in which an order is half given. */
type Ordering = Aiming | Confirming | ChoosingWho;

export type Mode = Idle | Ordering | Dragging | Carrying | PlacingThing | Sending | UsingTool;

/** What the pointer is doing, as a state machine. Each mode has a file of its own, and every transition is here. */
export class Pointer {
  readonly #mode = signal<Mode>(new Idle());
  /** The order that a drag, a tool or the wait for the referee has interrupted. The pointer goes back to it. */
  #interrupted: Ordering | undefined;
  readonly #lastCursor = signal<Point>();
  // Computed, so that what shows only these is not drawn again when a drag begins or ends.
  readonly #readied = computed(() => ("readied" in this.mode ? this.mode.readied : undefined));
  readonly #tool = computed(() => (this.mode.name === "usingTool" ? this.mode.tool : undefined));
  readonly #allocation = computed(() =>
    this.mode.name === "choosingWho" ? this.mode.allocation : undefined,
  );
  readonly #viewAfterTaking = computed(() =>
    this.mode.name === "carrying" ? this.mode.viewAfterTaking : undefined,
  );

  constructor(private readonly session: PointerContext) {}

  get mode(): Mode {
    return this.#mode.value;
  }

  /** The action that waits for a target or for confirmation. */
  get readied(): ReadiedAction | undefined {
    return this.#readied.value;
  }

  get tool(): Tool | undefined {
    return this.#tool.value;
  }

  get allocation(): Allocation | undefined {
    return this.#allocation.value;
  }

  /** The move that is being dragged, or has been dropped and awaits the referee. */
  get drag(): Drag | undefined {
    return "drag" in this.mode ? this.mode.drag : undefined;
  }

  /** What our own pointer or the keys have picked up. */
  get lifted(): Carrying | PlacingThing | undefined {
    return "shift" in this.mode ? this.mode : undefined;
  }

  /** While a loose thing is dragged: the battle in which its figure has taken it up, and makes the move. */
  get viewAfterTaking(): BattleView | undefined {
    return this.#viewAfterTaking.value;
  }

  /** The selected figures that a click on a thing would give an order to. */
  get handlers(): Figure[] {
    const { seat, selection } = this.session;
    return seat && this.mode.name === "idle" && this.#mayAct()
      ? selection.figures.filter((figure) => commands(seat.sender, figure))
      : [];
  }

  /** What could be done to a figure, starting with what a click on it would do. */
  intentsOn(id: FigureId | undefined): Intent[] {
    const { mode, session } = this;
    const { view, selection, options } = session;
    const target = view && id !== undefined ? findFigure(view.battle, id) : undefined;
    if (!view || !target || !isInPlay(target) || !session.sees(target) || !("intentsOn" in mode)) return [];
    if (!this.#mayAct() || selection.figures.length === 0) return [];
    const intents = mode.intentsOn(view, selection.figures, target);
    return options.spreadsFire.value ? intents.map((intent) => spreadVolley(view, intent)) : intents;
  }

  /** Whether a click on a figure means something here. If not, the host should select the figure. */
  takesClickOn(id: FigureId): boolean {
    return this.intentsOn(id).length > 0 || this.#holdsClickOn(id);
  }

  /** Acts on a click, and returns whether it meant something here. */
  clickOn(id: FigureId): boolean {
    const [intent] = this.intentsOn(id);
    const isTaken = intent !== undefined || this.#holdsClickOn(id);
    if (intent) void this.#attack(intent);
    else if (this.mode.name === "choosingWho") this.mode.toggle(id);
    return isTaken;
  }

  /** What could be done with a thing, starting with what a click on it would do. */
  intentsOnThing(id: string): Intent[] {
    const { view } = this.session;
    const thing = thingInView(view, id);
    return view && thing ? intentsOnThing(view, this.handlers, thing) : [];
  }

  /** Takes or readies the natural action, or else selects the thing. An order that is half given stays as it is. */
  clickOnThing(id: string): void {
    if (this.mode.name !== "idle") return;
    const [intent] = this.intentsOnThing(id);
    this.session.selection.setThing(intent && !intent.refusal ? undefined : id);
    if (!intent || intent.refusal) return;
    const { action, command } = intent;
    if (action.target ?? action.confirmed) void this.take({ action, option: command.option });
    else void this.#order(command, undefined);
  }

  /** Takes an action, or readies it if it needs a target or a second look. To take the readied one confirms it. */
  async take(readied: ReadiedAction): Promise<void> {
    const { battle, selection, notices } = this.session;
    if (!battle) return;
    const intent = intentOf(battle, selection.figures, readied);
    const refusal = selection.refusal ?? intent.refusal;
    if (refusal) notices.show(explain(refusal));
    else if (readied.action.target) this.#begin(new Aiming(readied));
    else if (readied.action.confirmed && this.readied !== readied) this.#begin(new Confirming(readied));
    else await this.#order(intent.command, allocationOfIntent(battle, intent));
  }

  /** Sends the order that was waiting for the player to say who goes. */
  async confirmWho(): Promise<void> {
    if (this.mode.name === "choosingWho") await this.#order(this.mode.command, undefined);
  }

  /** Follows a drag that the host runs itself. The grabbed figure comes first. */
  dragTo(moves: Moves): void {
    if (this.mode.name === "dragging") this.mode.moves.value = moves;
    else this.#begin(new Dragging(this.session, moves));
  }

  /** Picks up the selected figures, to be moved together by our own pointer or by keys. */
  lift(grabbed: Figure, taking?: Intent): Carrying {
    const carrying = new Carrying(this.session, grabbed, taking);
    this.#begin(carrying);
    return carrying;
  }

  /** Picks up a thing, or in play the figure that moves it. If none can, a notice says what is lacking. */
  liftThing(id: string): Carrying | PlacingThing | undefined {
    const { session } = this;
    const { view, seat, selection, notices } = session;
    const thing = thingInView(view, id);
    if (!view || !seat || !thing || this.mode.name === "sending") return undefined;
    if (isPlacing(session) && seat.sender.gm) {
      selection.setThing(id);
      this.#begin(new PlacingThing(session, id));
      return this.lifted;
    }
    const mover = moverOf(view, seat.sender, selection.figures, thing);
    if (isRefusal(mover)) {
      notices.show(explain(mover));
      return undefined;
    }
    const { figure, taking } = mover;
    selection.set(selection.ids.includes(figure.id) ? selection.ids : [figure.id]);
    return this.lift(figure, taking);
  }

  /** Lets go of whatever has been lifted. */
  async setDown(): Promise<void> {
    const { lifted } = this;
    if (lifted?.name === "carrying") await this.drop(lifted.moves, lifted);
    else if (lifted?.drag) await this.#order(lifted.drag.command, undefined, lifted.drag);
    else if (lifted) this.#resume();
  }

  async drop(moves: Moves, carrying?: Carrying): Promise<void> {
    const { session } = this;
    const [view, first] = [carrying?.viewAfterTaking ?? session.view, carrying?.taking?.command];
    const drag = measure(session, moves, view);
    if (view && drag && !drag.refusal) {
      if (!first || (await this.#order(first, undefined, drag)))
        await this.#order(drag.command, allocationOfDrag(view, drag), drag);
      return;
    }
    batch(() => {
      if ("drag" in this.mode) this.#resume();
      if (!view || !drag?.refusal) return;
      const offers = offersFor(view.battle, moves, moveOptionsIn(session, view), drag);
      session.notices.show(
        explain(drag.refusal),
        offers.map((offer) => ({ ...offer, first })),
      );
    });
  }

  /** Sends the moves that a tool has worked out. Where figures move strictly one by one, each is a command. */
  async sendGroup(drag: Drag): Promise<void> {
    const { session } = this;
    const [{ view }, { command }] = [session, drag];
    if (!view) return;
    if (command.type !== "move" || !view.ruleset.movement.isOneByOne?.(view.battle)) {
      await this.#order(command, allocationOfDrag(view, drag), drag);
      return;
    }
    for (const move of command.moves)
      if (!(await this.#order({ ...command, moves: [move] }, undefined)) || session.battle?.pending) return;
  }

  /** Does what a notice has offered instead of a refused drag. */
  async accept({ first, command }: Offer): Promise<void> {
    const { sender } = this.session;
    if (!first || (await sender.send(first))) await sender.send(command);
  }

  /** Takes up a tool, or puts down the one in use. */
  useTool(tool: Tool | undefined): void {
    if (tool !== this.tool)
      this.#enter(
        tool ? new UsingTool(this.session, tool, this.#lastCursor) : (this.#interrupted ?? new Idle()),
      );
  }

  /** Goes one step back. Returns false if there was nothing to leave. */
  cancel(): boolean {
    const { mode } = this;
    if (mode.name === "idle" || mode.name === "sending") return false;
    if (mode.name === "choosingWho") this.#enter(mode.aiming ?? new Idle());
    else if (mode.name !== "usingTool" || !mode.handle((tool) => tool.abandon?.())) this.#resume();
    return true;
  }

  /** Leaves any mode that is about the selected figures. */
  reset(): void {
    this.#interrupted = undefined;
    if (!["idle", "usingTool"].includes(this.#mode.peek().name)) this.#enter(new Idle());
  }

  /** An order that is half given does not outlast another command, but a drag does. */
  commandAccepted(): void {
    this.#interrupted = undefined;
    if (this.readied ?? this.allocation) this.#enter(new Idle());
  }

  #mayAct(): boolean {
    const { session } = this;
    return !isPlacing(session) && !session.battle?.pending && !session.selection.refusal;
  }

  #holdsClickOn(id: FigureId): boolean {
    return "holdsClickOn" in this.mode && this.mode.holdsClickOn(this.session, id);
  }

  async #attack(intent: Intent): Promise<void> {
    const { battle, selection, notices } = this.session;
    if (!battle) return;
    if (intent.refusal && intent.command.figures.length > 1) {
      notices.show(explain(intent.refusal));
      return;
    }
    const { ids } = selection;
    const allocation = allocationOfIntent(battle, intent);
    // The choice of who goes shows each figure's chance, and is a second look already.
    const doubt = allocation ? undefined : doubtAbout(battle, intent);
    if (doubt && !(await notices.ask(doubt, phrase("selection.doItAnyway")))) return;
    const isSent = await this.#order(intent.command, allocation);
    const next = isSent && selection.ids === ids ? nextAfter(this.session, intent) : [];
    if (next.length > 0) selection.set(next.map(({ id }) => id));
  }

  /** Sends a command, unless the player must first say who carries it out. Returns whether it was accepted. */
  async #order(command: Command, allocation: Allocation | undefined, drag?: Drag): Promise<boolean> {
    if (allocation) {
      this.#begin(new ChoosingWho(allocation, this.mode.name === "aiming" && !drag ? this.mode : undefined));
      return false;
    }
    const sending = new Sending(drag);
    this.#enter(sending);
    try {
      return await this.session.sender.send(command);
    } finally {
      if (this.mode === sending) this.#resume();
    }
  }

  /** Goes back to the interrupted order, so that the next click never makes another attack than the one picked. */
  #resume(): void {
    this.#enter(this.#interrupted ?? new Idle());
  }

  /** The player has moved on, so the last notice goes. */
  #begin(mode: Mode): void {
    batch(() => {
      this.session.notices.dismiss();
      this.#enter(mode);
    });
  }

  #enter(mode: Mode): void {
    const left = this.#mode.peek();
    if (mode.name === "idle" || isOrdering(mode)) this.#interrupted = undefined;
    else if (isOrdering(left)) this.#interrupted = left;
    batch(() => {
      this.#mode.value = mode;
      // The buttons of an order go with it, and one that is removed is never told that the pointer has left.
      this.session.hover.highlight([]);
      if (left.name === "usingTool") left.tool.dispose?.();
    });
  }
}

function isOrdering(mode: Mode): mode is Ordering {
  return mode.name === "aiming" || mode.name === "confirming" || mode.name === "choosingWho";
}
