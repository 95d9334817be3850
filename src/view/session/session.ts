import { batch, signal } from "@preact/signals";
import type { Battle } from "../../rules/battle/battle.ts";
import type { Figure } from "../../rules/battle/figure.ts";
import type { Cm, Point } from "../../rules/geometry/point.ts";
import { sidesDue } from "../../rules/journal/journal.ts";
import { type BattleView, isSeen, viewOf } from "../battle-view.ts";
import type { Host, Seat } from "../host.ts";
import { errorPhrase } from "../language/errors.ts";
import type { Screen } from "../screen.ts";
import { windowFor } from "./context.tsx";
import { Hover } from "./hover.ts";
import { Notices } from "./notices.ts";
import { Pointer } from "./pointer/pointer.ts";
import { Selection } from "./selection.ts";
import { CommandSender } from "./sender.ts";
import { Taps } from "./taps.ts";
import { Telling } from "./telling.ts";
import type { Viewer } from "./viewer.ts";

/** One user at one host. A component or an effect that reads anything here runs again when that changes. */
export class Session implements Viewer {
  readonly notices = new Notices();
  readonly hover = new Hover();
  readonly telling = new Telling();
  readonly selection: Selection = new Selection(this, () => this.#afterSelecting());
  readonly sender: CommandSender = new CommandSender(this, this.notices, () => this.#afterCommand());
  readonly pointer: Pointer = new Pointer(this);
  readonly taps: Taps = new Taps(this);

  /** The switches in the panel. They are not stored. */
  readonly options = {
    /** The GM's drags set figures down with no rule asked. */
    freeMoves: signal(false),
    showsOutlook: signal(false),
    spreadsFire: signal(false),
  } as const;

  /** At the present zoom, a base narrower than this is too small to make out. */
  readonly smallestLegible = signal<Cm>(0);
  /** Where a point of the window is on the table, while a canvas shows one. */
  readonly toTable = signal<(client: { x: number; y: number }) => Point>();
  /** Counts the times that the user has asked for the focus to go to the panel. */
  readonly panelRequests = signal(0);

  readonly #host: Host;
  readonly #hostChanges = signal(0);
  #turn: Turn;

  constructor(host: Host) {
    this.#host = host;
    this.#turn = turnAt(host);
    host.watch(() =>
      batch(() => {
        this.#hostChanges.value = this.#hostChanges.peek() + 1;
        this.#followTurn();
      }),
    );
  }

  get host(): Host {
    // eslint-disable-next-line @typescript-eslint/no-unused-expressions -- reading a signal subscribes to it
    this.#hostChanges.value;
    return this.#host;
  }

  get seat(): Seat | undefined {
    return this.host.seat;
  }

  get view(): BattleView | undefined {
    const { host, seat } = this;
    return seat && viewOf(host, seat);
  }

  get battle(): Battle | undefined {
    return this.view?.battle;
  }

  sees(figure: Figure): boolean {
    const { host, seat } = this;
    return seat !== undefined && isSeen(host, seat, figure);
  }

  show(screen: Screen): void {
    this.host.openWindow(windowFor(this, screen));
  }

  /** Runs a task. If it fails, a notice says why. */
  async attempt(task: () => unknown): Promise<void> {
    try {
      await task();
    } catch (error) {
      this.notices.show(errorPhrase(error));
    }
  }

  /** Escape ends the first of these: a drag, the notice, the pointer's mode, a thing's selection, the telling of fights. Returns false if there is none. */
  cancel(): boolean {
    if ((!this.pointer.drag && this.notices.dismiss()) || this.pointer.cancel()) return true;
    if (!this.selection.thing) return this.telling.skip();
    this.selection.setThing(undefined);
    return true;
  }

  /** Takes back the last step of a drawing, or else the last command. */
  async undo(): Promise<void> {
    const { mode } = this.pointer;
    if (mode.name !== "usingTool" || !mode.handle((tool) => tool.undo?.()))
      await this.sender.send({ type: "undo" });
  }

  #afterSelecting(): void {
    this.notices.dismiss();
    this.pointer.reset();
  }

  #afterCommand(): void {
    this.notices.dismiss();
    this.pointer.commandAccepted();
  }

  /** A selection lasts until play passes to someone else, so that a click on one's own figure never fires at it. */
  #followTurn(): void {
    const [before, now] = [this.#turn, turnAt(this.#host)];
    this.#turn = now;
    this.hover.highlight([]);
    if (now.seat !== before.seat) {
      this.pointer.useTool(undefined);
      this.telling.skip();
    }
    if (now.seat === before.seat && now.due === before.due) return;
    this.telling.regainCamera();
    this.selection.set([]);
    this.#afterSelecting();
  }
}

interface Turn {
  readonly seat: string | undefined;
  readonly due: string;
}

function turnAt({ seat }: Host): Turn {
  return { seat: seat?.id, due: seat ? sidesDue(seat.journal).join() : "" };
}
