/** Makes an army of a list's lines, as a player has corrected them. */
import { bySquad, type Draft, isFigure, readingOf } from "../../../formats/armies/draft.ts";
import type { ProfileBook } from "../../../formats/armies/profile-book.ts";
import type { Tables } from "../rules/tables.ts";
import { withCompanions } from "./companions.ts";
import { correctedEntry, type ListEntry, type ListLine, type ReadList } from "./list.ts";
import { recruit } from "./recruit.ts";
import { isKeptHero } from "./sheet-profiles.ts";

export function draftOf(list: ReadList, readWith: Tables, kept: ProfileBook): Draft<Tables> {
  const read = withCompanions(list, readWith, kept);
  return {
    read(corrections, tables, book) {
      const promoted = read.filter((line) => line.optionOf && isFigure(line, corrections));
      const lines = read.map((line): ListLine => {
        const lost = promoted.flatMap(({ optionOf }) => (optionOf?.id === line.id ? optionOf.text : []));
        const options = line.entry.options.filter((option) => !lost.includes(option));
        return { ...line, entry: correctedEntry({ ...line.entry, options }, corrections[line.id], book) };
      });
      const leads = ({ hero, name }: ListEntry): boolean => hero ?? isKeptHero(book.find(name));
      const squads = bySquad(lines, corrections);
      // A squad is named after its first figure, so its heroes go before a warrior that stands first.
      for (const members of squads.values())
        if (members[0] && !leads(members[0].entry))
          members.sort((a, b) => Number(leads(b.entry)) - Number(leads(a.entry)));
      const warbands = [...squads.values()].map((members) => ({
        name: members[0]?.entry.name ?? "",
        members: members.map(({ entry }) => entry),
      }));
      const stands = (line: ListLine): boolean => isFigure(line, corrections) === (line.role === "figure");
      // The list's own totals are of the figures that it was written with.
      const isWhole = lines.every((line) => stands(line) && corrections[line.id]?.count === undefined);
      const warnings = [...list.warnings, ...lines.filter(stands).flatMap(({ note }) => note ?? [])];
      const totals = isWhole && { points: list.points, figures: list.figures };
      const army = recruit({ warbands, warnings, ...totals }, tables, book);
      return readingOf({ ...army, ...(list.title && { name: list.title }) }, lines, squads);
    },
  };
}
