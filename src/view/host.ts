import type { Damage } from "../formats/battles/records.ts";
import type { GameList } from "../formats/game-list.ts";
import type { Battle } from "../rules/battle/battle.ts";
import type { Troop } from "../rules/battle/figure.ts";
import type { Command } from "../rules/commands/command.ts";
import type { Refusal } from "../rules/commands/refusal.ts";
import type { Sender } from "../rules/commands/sender.ts";
import type { Point } from "../rules/geometry/point.ts";
import type { Entry, Journal } from "../rules/journal/journal.ts";
import type { Ruleset } from "../rules/ruleset/ruleset.ts";
import type { FigurePainter } from "./art/figure.ts";
import type { GameView } from "./game.ts";
import type { Words } from "./language/words.ts";

/** This user's access to one battle: its journal, and the means to send commands. */
export interface Seat {
  /** The host's id for the battle. */
  readonly id: string;
  readonly journal: Journal;
  readonly sender: Sender;
  /** When it was first stored, in milliseconds since 1970. */
  readonly created?: number | undefined;
  /** Settles once the command is refused, or its entry is stored and in `journal`. */
  send(command: Command): Promise<Refusal | undefined>;
}

/** Whether a command was refused only because the host could not store it, so that it may be sent again. */
export function wasNotStored({ code }: Refusal): boolean {
  return code === "notStored" || code === "storageFull";
}

export interface DamagedBattle extends Damage {
  /** The host's id for the battle. */
  readonly id: string;
  /** Whether it is the battle that the host would be showing. */
  readonly wasInView: boolean;
}

/**
 * Stores plain JSON by name. Callers validate what they read. An unreadable store throws `Unreadable`. A write
 * settles once it is stored, and one that fails rejects and changes nothing.
 */
export interface Store {
  get(name: string): unknown;
  set(name: string, value: unknown): Promise<void>;
  /** Replaces a value with the result of `change`. No other write from this browser can come in between. */
  update(name: string, change: (stored: unknown) => unknown): Promise<void>;
}

/** A screen as a host sees it. Windows leave the table usable. */
export interface HostWindow {
  /** Opening a window closes an open one with the same id. */
  readonly id: string;
  readonly title: string;
  readonly width: number;
  /** Fills the element. Returns a function to call when the window closes. */
  mount(element: HTMLElement, close: () => void): () => void;
}

const NARROW_WIDTH = 420;

/** A narrow window accompanies a tool, so it opens over the sidebar and leaves the table clear. */
export function opensOverSidebar({ width }: HostWindow): boolean {
  return width <= NARROW_WIDTH;
}

export interface Player {
  readonly id: string;
  readonly name: string;
}

/** All that the shared interface needs of Foundry or of the practice table. */
export interface Host {
  readonly words: Words;
  readonly games: GameList<GameView>;
  readonly painter: FigurePainter;
  /** Whether all players share this screen. If so, it shows the secrets of the side whose turn it is. */
  readonly hotSeat: boolean;
  readonly isGm: boolean;
  /** Whether this tab stores commands. That tab also plays the computer's squads. */
  readonly isReferee: boolean;
  /** Whether the GM has stopped play. The computer waits, and the referee refuses players' commands. */
  readonly isPaused: boolean;
  /** This user's volume for the system's sounds, from 0 to 1. */
  readonly volume: number;
  /** The battle being looked at. */
  readonly seat: Seat | undefined;
  /** Every stored battle. */
  readonly seats: readonly Seat[];
  /** The stored battles that cannot be read whole, and so have no seat. */
  readonly damaged: readonly DamagedBattle[];
  /** The users who can be given a squad. */
  readonly players: readonly Player[];
  /** Data that all users share and the GM writes: house rules, scenarios, profiles. */
  readonly worldStore: Store;
  /** Data that never leaves this browser, such as the salt of a secret bid. */
  readonly clientStore: Store;

  /** Stores a new battle without showing it. One from a backup is given the time at which it was first stored. */
  keep(start: Battle, entries?: readonly Entry[], created?: number): Promise<Seat>;
  /** Stores a new battle, and shows it to every user. */
  open(start: Battle, entries?: readonly Entry[]): Promise<Seat>;
  /** Shows a battle to this user only. */
  turnTo(seat: Seat): Promise<void>;
  /** Shows a battle to every user. */
  bringEveryoneTo(seat: Seat): Promise<void>;
  /** Deletes a battle permanently. */
  discard(battle: Seat | DamagedBattle): Promise<void>;
  /** Calls back when an entry is appended to any battle, or anything else above changes. Returns a function that unsubscribes. */
  watch(listener: () => void): () => void;

  /** Starts a worker that plays the simulator's battles and makes the computer's plans. */
  startWorker(): Worker;

  openWindow(window: HostWindow): void;
  /** Brings an open window to the front, as it was left. Returns false if there is none with this id. */
  raiseWindow(id: string): boolean;
  /** Moves the camera, but only if none of these points is in view. */
  bringIntoView(points: readonly Point[]): void;
  /** Only on a host that stores troop types as its own documents, as Foundry does with Actors. */
  readonly profiles?: {
    list(ruleset: Ruleset): readonly Troop[];
    keep(ruleset: Ruleset, troop: Troop): Promise<void>;
  };

  /** Stores a picture, and returns the `source` by which a battle refers to it. */
  keepPicture(picture: File): Promise<string>;
  pictureUrl(source: string): Promise<string>;
}
