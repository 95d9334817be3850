/** An army as the lines that it was read from, each of which a player can correct before it is used. */
import type { Phrase } from "../../rules/phrase.ts";
import type { Army, Members } from "./army.ts";
import type { Correction, Picked } from "./correction.ts";
import type { ProfileBook } from "./profile-book.ts";

/** By the id of a line. */
export type Corrections = Readonly<Partial<Record<string, Correction>>>;

/** What a line was taken for. */
export type LineRole =
  "figure" | "option" | "warband" | "heading" | "totals" | "section" | "prose" | "columns" | "army";

/** A line of a paste, a row of a sheet or an entry of a file. One that holds several kinds of figure is several. */
export interface SourceLine {
  readonly id: string;
  readonly number?: number | undefined;
  readonly text: string;
  readonly role: LineRole;
  /** The key of the squad that it is in, or would be in as a figure. */
  readonly squad: string;
}

export interface ReadLine extends SourceLine {
  readonly made: Members | undefined;
  readonly picks: readonly Picked[];
  /** What must be corrected before the army is used. */
  readonly doubts: readonly Phrase[];
}

export interface Reading {
  readonly army: Army;
  readonly lines: readonly ReadLine[];
  /** The key of each of the army's squads, in their order. */
  readonly squads: readonly string[];
}

export interface Draft<Tables = object> {
  /** Throws `Unreadable`. */
  read(corrections: Corrections, tables: Tables, book: ProfileBook): Reading;
}

export function isFigure({ id, role }: Pick<SourceLine, "id" | "role">, corrections: Corrections): boolean {
  return corrections[id]?.isFigure ?? role === "figure";
}

/** The lines that are figures, by the key of their squad. */
export function bySquad<Line extends SourceLine>(
  lines: readonly Line[],
  corrections: Corrections,
): Map<string, Line[]> {
  const squads = new Map<string, Line[]>();
  for (const line of lines.filter((each) => isFigure(each, corrections))) {
    const key = corrections[line.id]?.squad ?? line.squad;
    const members = squads.get(key) ?? [];
    members.push(line);
    squads.set(key, members);
  }
  return squads;
}

/** Pairs each line with what was made of it. The army has a member for each line of `squads`, in the same order. */
export function readingOf(
  army: Army,
  lines: readonly SourceLine[],
  squads: ReadonlyMap<string, readonly SourceLine[]>,
  cellPicksOf: (id: string) => readonly Picked[] = () => [],
): Reading {
  const placed = new Map(
    [...squads].flatMap(([squad, members], index) =>
      members.map(({ id }, place) => [id, { squad, made: army.squads[index]?.members[place] }] as const),
    ),
  );
  const read = lines.map(({ id, number, text, role, squad }): ReadLine => {
    const made = placed.get(id)?.made;
    const cells = cellPicksOf(id);
    const own = made?.picks ?? [];
    const picks = [...own, ...cells.filter(({ column }) => !own.some((pick) => pick.column === column))];
    const doubts = [...cells, ...own].flatMap(({ doubt }) => doubt ?? []);
    return { id, number, text, role, squad, made, ...placed.get(id), picks, doubts };
  });
  return { army, lines: read, squads: [...squads.keys()] };
}
