import type { Battle } from "../battle/battle.ts";
import type { Command } from "../commands/command.ts";
import { applyEvents } from "./draft.ts";
import type { BattleEvent } from "./events.ts";
import type { SideId } from "../battle/figure.ts";
import type { Ruleset } from "../ruleset/ruleset.ts";

/** An accepted command and all that came of it. */
export interface Entry {
  /** Chosen by the sender, so that a command sent twice counts once. */
  readonly id: string;
  /** The sender's id. */
  readonly by: string;
  readonly command: Command;
  readonly events: readonly BattleEvent[];
  /** The place in the journal of the entry that this one takes back. */
  readonly undoes?: number;
}

/** A battle's whole history. It only grows, even on undo, so all who hold the same entries see the same battle. */
export class Journal {
  readonly #entries: Entry[] = [];
  readonly #ids = new Set<string>();
  #battle: Battle;

  constructor(
    readonly ruleset: Ruleset,
    readonly start: Battle,
    entries: Iterable<Entry> = [],
  ) {
    this.#battle = start;
    for (const entry of entries) this.append(entry);
  }

  /** The battle after the last entry. */
  get battle(): Battle {
    return this.#battle;
  }

  get entries(): readonly Entry[] {
    return this.#entries;
  }

  has(id: string): boolean {
    return this.#ids.has(id);
  }

  append(entry: Entry): void {
    this.#battle = applyEvents(this.#battle, entry.events);
    this.#entries.push(entry);
    this.#ids.add(entry.id);
  }

  /** The entries that have not been taken back, the latest first, each with its place. */
  *standing(): Generator<[place: number, entry: Entry], undefined> {
    const undone = new Set<number>();
    let place = this.#entries.length - 1;
    for (let entry = this.#entries[place]; entry; entry = this.#entries[--place]) {
      if (entry.undoes !== undefined) undone.add(entry.undoes);
      else if (!undone.has(place)) yield [place, entry];
    }
  }
}

/** None before the battle begins, or after it ends. */
export function sidesDue({ ruleset, battle }: Pick<Journal, "ruleset" | "battle">): readonly SideId[] {
  return battle.stage === "playing" ? ruleset.due(battle).sides : [];
}

/** After an undo, whatever acts by itself waits for the next command, since it would only repeat what was undone. */
export function isWaitingAfterUndo({ entries }: Pick<Journal, "entries">): boolean {
  return entries.at(-1)?.undoes !== undefined;
}
