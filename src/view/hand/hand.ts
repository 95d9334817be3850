import type { Battle } from "../../rules/battle/battle.ts";
import { type Figure, type FigureId, isInPlay } from "../../rules/battle/figure.ts";
import { findFigure } from "../../rules/battle/forces.ts";
import type { Command } from "../../rules/commands/command.ts";
import { editCommand } from "../../rules/commands/edits.ts";
import { explain, type Refusal } from "../../rules/commands/refusal.ts";
import type { Cm } from "../../rules/geometry/point.ts";
import type { Area, Wall } from "../../rules/geometry/terrain.ts";
import type { Phrase } from "../../rules/phrase.ts";
import { type BattleView, isSeen, viewOf } from "../battle-view.ts";
import type { Host } from "../host.ts";
import { Listeners } from "../listeners.ts";
import { announceEndings } from "../screens/summary.ts";
import { revealBids } from "./bids.ts";
import { Cursor } from "./cursor.ts";
import {
  computersAmong,
  type Drag,
  droppingOn,
  moving,
  type Offer,
  offersFor,
  placing,
  refused,
} from "./drop.ts";
import { type Fitting, type Moves, SOFT_STOP } from "./fit.ts";
import { GroupDrag } from "./group-drag.ts";
import { type Armed, attacksOn, intend, type Intent, spreadOut } from "./intent.ts";
import { nextAfter } from "./next.ts";
import { type Rationing, rationingOfDrag, rationingOfIntent, toggleClaim } from "./rationing.ts";
import type { Tool } from "./tool.ts";

/** `pointer` changes come with every frame of a drag; only the overlay and the tip need them. `panel` asks for the focus there. */
export type HandChange = "battle" | "selection" | "pointer" | "panel";

export interface Notice {
  readonly message: Phrase;
  readonly offers: readonly Offer[];
}

/** What this user has selected, points at and drags, and how those gestures become commands. */
export class Hand {
  selected: readonly FigureId[] = [];
  pointedAt: FigureId | undefined;
  /** The figures that an option under the pointer is about. */
  pointedOut: readonly FigureId[] = [];
  armed: Armed | undefined;
  /** An order that waits for the player to say who carries it out. */
  rationing: Rationing | undefined;
  gait: string | undefined;
  dragging: Drag | undefined;
  notice: Notice | undefined;
  tool: Tool | undefined;
  /** The GM's drags set figures down with no rule asked. */
  freeMoves = false;
  /** The terrain under the pointer. */
  terrain: Area | Wall | undefined;
  showsOutlook = false;
  spreadsFire = false;
  /** At the present zoom, a base narrower than this is too small to make out. */
  legible: Cm = 0;
  readonly groupDrag = new GroupDrag(this);
  readonly cursor = new Cursor(this);

  #sending = 0;
  readonly #listeners = new Listeners<[HandChange]>();
  #seen: { seat: string | undefined; due: string | undefined } = { seat: undefined, due: undefined };

  constructor(readonly host: Host) {
    host.watch(() => this.follow());
    revealBids(host);
    announceEndings(host);
  }

  /** The battle being looked at, as far as this user knows it. */
  get view(): BattleView | undefined {
    const { seat } = this.host;
    return seat && viewOf(this.host, seat);
  }

  get battle(): Battle | undefined {
    return this.view?.battle;
  }

  /** Whether a command of this user's is on its way to the referee. */
  get isSending(): boolean {
    return this.#sending > 0;
  }

  /** The selected figures that are still in play. */
  get figures(): Figure[] {
    const { battle } = this;
    return this.selected
      .flatMap((id) => (battle && findFigure(battle, id)) ?? [])
      .filter((each) => isInPlay(each) && this.sees(each));
  }

  watch(listener: (change: HandChange) => void): () => void {
    return this.#listeners.add(listener);
  }

  notify(change: HandChange): void {
    this.#listeners.tell(change);
  }

  sees(figure: Figure): boolean {
    const { seat } = this.host;
    return seat !== undefined && isSeen(this.host, seat, figure);
  }

  select(ids: readonly FigureId[]): void {
    if (ids.length === this.selected.length && ids.every((id, index) => id === this.selected[index])) return;
    this.groupDrag.putBack();
    this.selected = ids;
    this.armed = this.rationing = this.gait = this.notice = undefined;
    this.notify("selection");
  }

  /** Adds a figure to the selection, or takes it out. */
  toggle(id: FigureId): void {
    const others = this.selected.filter((each) => each !== id);
    this.select(others.length < this.selected.length ? others : [...others, id]);
  }

  pointAt(id: FigureId | undefined): void {
    if (id === this.pointedAt) return;
    this.pointedAt = id;
    this.notify("pointer");
  }

  pointOut(ids: readonly FigureId[]): void {
    this.pointedOut = ids;
    this.notify("pointer");
  }

  chooseGait(gait: string | undefined): void {
    this.gait = gait;
    this.notify("selection");
  }

  flip(option: "showsOutlook" | "spreadsFire"): void {
    this[option] = !this[option];
    this.notify("selection");
  }

  allowFreeMoves(allowed: boolean): void {
    this.freeMoves = allowed;
    this.notify("selection");
  }

  use(tool: Tool | undefined): void {
    const old = this.tool;
    this.tool = tool;
    this.cursor.putAway();
    if (old !== tool) old?.dispose?.();
    this.notify("selection");
  }

  /** Takes an action with the selected figures, or holds it ready if it needs a target or a second look. */
  async take(armed: Armed): Promise<void> {
    const { battle } = this;
    if (!battle) return;
    const { action, option } = armed;
    const intent = intend(battle, this.figures, armed);
    const refusal = this.hindrance ?? intent.refusal;
    const again = this.armed?.action === action && this.armed.option === option;
    if (refusal) {
      this.tell(explain(refusal));
    } else if (action.target || (action.confirmed && !again)) {
      this.armed = again ? undefined : armed;
      this.notice = undefined;
      this.notify("selection");
    } else if (!this.askWho(rationingOfIntent(battle, intent))) {
      await this.send(intent.command);
    }
  }

  /** What could be done to a figure, starting with what a click on it would do. */
  intentsOn(id: FigureId | undefined): Intent[] {
    const { view, figures, armed } = this;
    if (!view || id === undefined || figures.length === 0) return [];
    const { battle, ruleset } = view;
    const target = findFigure(battle, id);
    if (!target || !isInPlay(target) || !this.sees(target)) return [];
    if (battle.stage !== "playing" || battle.pending || this.freeMoves || this.hindrance) return [];
    const { sides } = ruleset.due(battle);
    if (!armed?.action.target && !figures.some(({ side }) => sides.includes(side))) return [];
    const intents = armed?.action.target
      ? [intend(battle, figures, armed, target)]
      : attacksOn(ruleset, battle, figures, target);
    return this.spreadsFire ? intents.map((intent) => spreadOut(view, intent)) : intents;
  }

  /** Acts on a figure, if the selected ones have something to do to it. If not, the host selects it. */
  clickOn(id: FigureId): boolean {
    if (this.rationing?.claims.some(({ figure }) => figure === id))
      return this.askWho(toggleClaim(this.rationing, id));
    const [intent] = this.intentsOn(id);
    if (intent) void this.actAndGoOn(intent);
    return intent !== undefined;
  }

  /** Measures a drag that is under way. The grabbed figure comes first. */
  drag(moves: Moves): void {
    this.dragging = this.measure(moves);
    this.notice = undefined;
    this.notify("pointer");
  }

  async drop(moves: Moves): Promise<void> {
    const drag = this.measure(moves);
    const { battle, fitting } = this;
    if (drag?.refusal && battle && fitting) {
      this.dragging = undefined;
      this.tell(explain(drag.refusal), offersFor(battle, moves, fitting, drag));
      return;
    }
    const { view } = this;
    if (drag && view && !this.askWho(rationingOfDrag(view, drag))) await this.send(drag.command);
    if (this.dragging) this.cancel();
  }

  /** Lets go of one thing: a drag, a notice, a drawing, a tool or a readied action. Says whether there was any. */
  cancel(): boolean {
    if (this.dragging) this.dragging = undefined;
    else if (this.notice) this.notice = undefined;
    else if (this.rationing) this.rationing = undefined;
    else if (this.armed) this.armed = undefined;
    else if (!this.tool) return false;
    else if (!this.tool.abandon?.()) this.use(undefined);
    this.notify("selection");
    return true;
  }

  async undo(): Promise<void> {
    if (this.tool?.undo?.()) this.notify("selection");
    else await this.send({ type: "undo" });
  }

  /** Changes parts of the battle by hand. They are worked out from the whole of it, hidden figures too. */
  async edit(partsFrom: (battle: Battle) => Partial<Battle>): Promise<boolean> {
    const battle = this.host.seat?.journal.battle;
    return battle !== undefined && this.send(editCommand(battle, partsFrom(battle)));
  }

  /** Sends a command, and shows its refusal if it has one. Says whether it was accepted. */
  async send(command: Command): Promise<boolean> {
    const { seat } = this.host;
    if (!seat) return false;
    this.#sending++;
    const refusal = await seat.send(command).finally(() => this.#sending--);
    this.dragging = undefined;
    if (refusal) {
      this.tell(explain(refusal));
    } else {
      this.armed = this.rationing = this.notice = undefined;
      this.notify("selection");
    }
    return !refusal;
  }

  tell(message: Phrase, offers: readonly Offer[] = []): void {
    this.notice = { message, offers };
    this.notify("selection");
  }

  private async actAndGoOn(intent: Intent): Promise<void> {
    const { selected, battle } = this;
    if (battle && this.askWho(rationingOfIntent(battle, intent))) return;
    if (!(await this.send(intent.command)) || this.selected !== selected) return;
    const next = nextAfter(this, intent);
    if (next.length > 0) this.select(next.map(({ id }) => id));
  }

  /** Says whether there is anything to ask. */
  private askWho(rationing: Rationing | undefined): boolean {
    if (!rationing) return false;
    this.rationing = rationing;
    this.armed = this.notice = undefined;
    this.notify("selection");
    return true;
  }

  /** Why the selected figures take no orders from this user, though a GM's rights would allow it. */
  get hindrance(): Refusal | undefined {
    return this.battle && computersAmong(this.battle, this.selected);
  }

  private get fitting(): Fitting | undefined {
    const ruleset = this.host.seat?.journal.ruleset;
    return ruleset && { ruleset, gait: this.gait, give: SOFT_STOP };
  }

  private measure(dragged: Moves): Drag | undefined {
    const { battle, fitting } = this;
    const moves = dragged.filter(
      ({ figure, through }) =>
        battle && findFigure(battle, figure)?.presence === "table" && through.length > 0,
    );
    if (!battle || !fitting || moves.length === 0) return undefined;
    if (battle.stage !== "playing" || this.freeMoves) return placing(battle, moves);
    const refusal = computersAmong(
      battle,
      moves.map(({ figure }) => figure),
    );
    if (refusal) return refused(battle, moves, refusal);
    return droppingOn(battle, moves, fitting) ?? moving(battle, moves, fitting);
  }

  /** A selection lasts until play passes to someone else, so that a click on one's own figure never fires at it. */
  private follow(): void {
    const { seat } = this.host;
    const playing = seat?.journal.battle.stage === "playing";
    const due = playing ? seat.journal.ruleset.due(seat.journal.battle).sides.join() : undefined;
    if (seat?.id !== this.#seen.seat) this.use(undefined);
    if (seat?.id !== this.#seen.seat || due !== this.#seen.due) {
      this.dragging = this.notice = undefined;
      this.select([]);
    }
    this.#seen = { seat: seat?.id, due };
    this.pointedOut = [];
    this.notify("battle");
  }
}
