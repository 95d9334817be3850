/** Makes an army of a sheet's rows, as a player has corrected them. */
import { type Phrase, phrase } from "../../rules/phrase.ts";
import { missingKit } from "../../rules/ruleset/missing-kit.ts";
import { checkCount } from "../limits.ts";
import { type Army, distinct, figuresIn } from "./army.ts";
import type { Picked } from "./correction.ts";
import { bySquad, type Corrections, type Draft, isFigure, readingOf, type SourceLine } from "./draft.ts";
import { statedId } from "./kit-cell.ts";
import type { SheetMember, SheetSquads } from "./layout.ts";
import type { Row } from "./row.ts";
import { type Grid, type Header, ROW_TYPES } from "./sheet.ts";
import { asName, tidy } from "./spelling.ts";

interface SheetLine extends SourceLine {
  readonly member: SheetMember;
}

export function sheetDraft(grid: Grid, header: Header, sheet: SheetSquads): Draft {
  const lines = linesIn(grid, header, sheet);
  return {
    read(corrections, tables, book) {
      const squads = new Map<string, SheetLine[]>(sheet.squads.map((_, index) => [String(index), []]));
      for (const [key, members] of bySquad(lines, corrections)) squads.set(key, members);
      for (const [index, { members }] of sheet.squads.entries())
        if (members.length > 0 && squads.get(String(index))?.length === 0) squads.delete(String(index));

      const rows = new Map<string, Row>();
      const listed = [...squads].map(([key, within]) => {
        const members = within.map(({ member }) => correctedMember(member, corrections, rows));
        const first = members[0]?.row;
        return {
          name: sheet.squads[Number(key)]?.name ?? first?.correction?.name ?? first?.name("name") ?? "",
          members,
        };
      });
      checkCount(figuresIn(listed), "figures");
      const army = { ...header.layout.read({ ...sheet, squads: listed }, tables, book), ...sheet.title };
      const members = listed.flatMap((squad) => squad.members);
      const mounts = new Map(members.map(({ row, mount }) => [String(row.number), mount]));
      const picksOf = (id: string): Picked[] =>
        (rows.get(id)?.picks ?? []).map((pick) => withMountRow(pick, mounts.get(id)));
      const doubts = [...rows.values()].flatMap(({ picks }) => picks.flatMap(({ doubt }) => doubt ?? []));
      const warnings = distinct([
        ...doubts,
        ...onMissingKit(army, tables, rows),
        ...withCellsNamed(army, members),
      ]);
      return readingOf({ ...army, warnings }, lines, squads, picksOf);
    },
  };
}

function linesIn(grid: Grid, header: Header, { squads }: SheetSquads): SheetLine[] {
  const known = new Map<number, Pick<SheetLine, "role" | "squad" | "member">>();
  for (const [index, { members }] of squads.entries()) {
    for (const member of members) {
      const squad = String(index);
      known.set(member.row.number, { role: "figure", squad, member });
      for (const row of [member.mount ?? [], member.crew].flat())
        known.set(row.number, { role: "option", squad, member: { row, count: 1, crew: [] } });
    }
  }
  const model = [...known.values()][0]?.member.row;
  let squad = "0";
  return grid.flatMap((raw, index) => {
    // A photo fills many cells, of which only the beginning is shown.
    const cells = raw.map((cell) => tidy(cell.slice(0, LONGEST_SHOWN)));
    const isShown = (place: number): boolean =>
      index < header.index || !UNSHOWN.includes(header.columns[place] ?? "");
    const text = cells.filter((cell, place) => cell !== "" && isShown(place)).join(" | ");
    if (!model || text === "") return [];
    const [number, row] = [index + 1, model.another(index + 1, cells)];
    const type = ROW_TYPES.find(row.text("rowType"));
    if (type === "data") return [];
    const isHeading = index <= header.index || row.text("rowType") !== "" || text === row.text("squad");
    const line = known.get(number) ?? {
      role: index === header.index ? "columns" : type === "army" ? "army" : isHeading ? "heading" : "prose",
      squad,
      member: { row, count: 1, crew: [] },
    };
    squad = line.squad;
    return {
      ...line,
      id: String(number),
      number,
      text: text.length > LONGEST_SHOWN ? `${asName(text).slice(0, -1)}…` : asName(text),
    };
  });
}

const LONGEST_SHOWN = 200;
/** An export fills these with keys and data, which a player would not recognise. */
const UNSHOWN = ["art", "rules", "base", "height", "nameKey", "squadKey"];

/** Adds each row that it corrects to `rows`, by its line's id. */
function correctedMember(
  { row, count, mount, crew }: SheetMember,
  corrections: Corrections,
  rows: Map<string, Row>,
): SheetMember {
  const corrected = (each: Row): Row => {
    const id = String(each.number);
    const made = rows.get(id) ?? each.corrected(corrections[id] ?? {});
    rows.set(id, made);
    return made;
  };
  const isJoined = ({ number }: Row): boolean =>
    !isFigure({ id: String(number), role: "option" }, corrections);
  const correction = corrections[row.number];
  return {
    row: corrected(row),
    count: correction?.count ?? count,
    crew: correction?.picks?.crew ? [] : crew.filter(isJoined).map(corrected),
    ...(mount && isJoined(mount) && !correction?.picks?.mount && { mount: corrected(mount) }),
  };
}

/** A mount that has a row of its own is none of those that its rider's cell may name. */
function withMountRow(pick: Picked, mount: Row | undefined): Picked {
  if (!mount || pick.column !== "mount") return pick;
  const id = `row ${mount.number}`;
  return { ...pick, offers: [{ id, name: mount.name("name") }, ...pick.offers], chosen: [id] };
}

/** A note for each item that is named by an id which the tables lack, at the first cell that has it. */
function* onMissingKit(
  { ruleset, squads }: Army,
  tables: object,
  rows: ReadonlyMap<string, Row>,
): Iterable<Phrase> {
  const troops = squads.flatMap(({ members }) => members.flatMap(({ troop }) => troop ?? []));
  const missing = new Set(missingKit(ruleset, tables, troops).map(({ id }) => id));
  for (const row of missing.size > 0 ? rows.values() : [])
    for (const column of row.columns)
      for (const item of row.text(column).split(/[,;]/))
        if (missing.delete(statedId(item) ?? ""))
          yield row.inCell(column, phrase("import.warning.missingKit", { item: asName(item) }));
}

/** The army's warnings, where one about an item of kit names its row and column. */
function withCellsNamed({ squads, warnings }: Army, members: readonly SheetMember[]): Phrase[] {
  const placed = squads
    .flatMap((squad) => squad.members)
    .flatMap(({ notes = [] }, index) =>
      notes.flatMap((note) => {
        const [row, item] = [members[index]?.row, note.values?.option];
        const column = typeof item === "string" ? row?.columnHolding(item) : undefined;
        return row && column ? { plain: JSON.stringify(note), named: row.inCell(column, note) } : [];
      }),
    );
  const plain = new Set(placed.map((each) => each.plain));
  return [
    ...placed.map(({ named }) => named),
    ...warnings.filter((each) => !plain.has(JSON.stringify(each))),
  ];
}
