/** What the notes, rolls and outcomes of a game mean, so that a battle can be told without knowing the game. */
import type { Battle } from "../rules/battle/battle.ts";
import type { Figure } from "../rules/battle/figure.ts";
import type { Rolled, Told } from "../rules/journal/events.ts";

/** A long entry is told in parts: each fight, and each squad's volley, tests and move. */
export type PartKind = "fight" | "volley" | "test" | "move" | "other";

interface Placing {
  /** The kind of part that it belongs in. Without this, it stays with the line before it. */
  readonly part?: PartKind;
  /** Where it has no target, it begins a new part, even straight after one of the same kind. */
  readonly begins?: true;
}

export interface NoteMeaning extends Placing {
  /** How much it matters. Only notes with a weight are in the recap. */
  readonly weight?: "loss" | "harm" | "news";
  /** The word `float.<note>` rises from its figure. */
  readonly floats?: true;
  /** It opens a move, a round or a fight, and is set in bold. */
  readonly heading?: true;
  /** It only leads up to a roll, or tells what the table shows, so a card in brief leaves it out. */
  readonly preamble?: true;
  /** It is no part of a fight's result, and is folded away with the dice. */
  readonly detail?: true;
  /** It is an ordinary move. Those of one squad share a line. */
  readonly move?: true;
  /** Even a move without dice goes to the chat if it has this note. */
  readonly inChat?: true;
}

export interface RollMeaning extends Placing {
  /** Many figures roll it at once, and no note tells the results, so a card in brief lists them. */
  readonly tallied?: true;
  /** It is a shot's roll to hit. */
  readonly shot?: true;
  /** It follows from a hit, as a wound does. */
  readonly afterHit?: true;
  /** Its outcome is a wound, which no note tells. */
  readonly wound?: true;
  /** Its subclass of Foundry's `Roll`. Chat messages store this name, so it must not change. */
  readonly rollClass?: string;
}

export interface OutcomeMeaning {
  /** The attack comes to nothing. */
  readonly failure?: true;
  /** A note says the same, so a card in brief leaves it out. */
  readonly hasNote?: true;
}

/** By the keys `note.<id>`, `roll.<id>` and `outcome.<id>`. A word that is not here is told plainly. */
export interface Meanings {
  readonly notes: Readonly<Record<string, NoteMeaning>>;
  readonly rolls: Readonly<Record<string, RollMeaning>>;
  readonly outcomes: Readonly<Record<string, OutcomeMeaning>>;
}

/** Those of the rules that every game shares. */
export const SHARED_MEANINGS: Meanings = {
  notes: {
    aimsChange: { weight: "news", part: "other" },
    appears: { weight: "news" },
    breaksDoor: { weight: "news" },
    capturesThing: { weight: "news" },
    conditionsChange: { weight: "news", part: "other" },
    destroysThing: { weight: "news" },
    drawn: { part: "other" },
    exits: { weight: "news" },
    firesShots: { part: "volley" },
    message: { weight: "news", part: "other" },
    reservesArrive: { weight: "news", part: "other" },
    reservesWait: { weight: "news", part: "other" },
    rulesCount: { detail: true },
    terrainChanges: { weight: "news", part: "other" },
    thingExits: { weight: "news" },
    unchecked: { inChat: true },
    waived: { inChat: true },
    won: { part: "other" },
  },
  rolls: { event: { part: "other" }, gun: { part: "volley", shot: true } },
  outcomes: { miss: { failure: true } },
};

/** The shared meanings, with those of these games. */
export function meaningsOf(...games: readonly { readonly meanings?: Meanings }[]): Meanings {
  const all = [SHARED_MEANINGS, ...games.flatMap(({ meanings }) => meanings ?? [])];
  const join = <T>(words: (meanings: Meanings) => Readonly<Record<string, T>>): Record<string, T> =>
    Object.fromEntries(all.flatMap((each) => Object.entries(words(each))));
  return {
    notes: join(({ notes }) => notes),
    rolls: join(({ rolls }) => rolls),
    outcomes: join(({ outcomes }) => outcomes),
  };
}

export type Line = Rolled | Told;

/** Returns all that is declared of a line: of its note, or of its roll and outcome. */
export function meaningOf(meanings: Meanings, line: Line): NoteMeaning & RollMeaning & OutcomeMeaning {
  if (line.type === "told") return meanings.notes[line.note] ?? {};
  return { ...meanings.rolls[line.reason], ...meanings.outcomes[line.outcome ?? ""] };
}

/** A rule that is explained in a line, `lesson.<id>`, the first time that it touches a user's figures. */
export interface Lesson {
  /** Its text quotes a number of the battle's tables by a blank such as `{orders_range}`. */
  readonly id: string;
  /** The rule in the reference. */
  readonly rule: string;
  /** Any one of these calls for it. */
  readonly on: Partial<Record<"notes" | "rolls" | "refusals" | "markers", readonly string[]>>;
  /** Whether it is about this figure. Without this, it is about every figure. */
  concerns?(battle: Battle, figure: Figure): boolean;
}
