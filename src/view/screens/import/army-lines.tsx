/** Each line of a list beside what was made of it. */
import type { Signal } from "@preact/signals";
import type { VNode } from "preact";
import { z } from "zod";
import type { Members } from "../../../formats/armies/army.ts";
import type { Corrections, Reading, ReadLine } from "../../../formats/armies/draft.ts";
import type { Phrase } from "../../../rules/phrase.ts";
import { Select } from "../../form/choices.tsx";
import { derivedField } from "../../form/derived.ts";
import type { Field } from "../../form/field.ts";
import { useSession } from "../../session/context.tsx";
import { pictureOf } from "../../tables/troops.ts";
import { Button } from "../../ui/button.tsx";
import { classes } from "../../ui/classes.ts";
import { LineEditor } from "./line-editor.tsx";

/** A longer list is shown in pages, so that a correction is drawn at once. */
const PAGE = 100;

/** The line that the page is turned to, by its place in the list, and whether its form is open. */
export interface Focus {
  readonly index: number;
  readonly isOpen: boolean;
}

interface Props {
  readonly reading: Reading;
  readonly corrections: Field<Corrections>;
  readonly focus: Signal<Focus>;
  readonly colourOf: (squad: number) => string | undefined;
  /** What stands beside a squad's name. */
  readonly sideOf: (squad: number) => VNode | undefined;
}

export function ArmyLines({ reading, corrections, focus, colourOf, sideOf }: Props): VNode {
  const { words } = useSession().host;
  const { lines, squads, army } = reading;
  const start = focus.value.index - (focus.value.index % PAGE);
  const pages = Array.from({ length: Math.ceil(lines.length / PAGE) }, (_, page) => ({
    value: page * PAGE,
    label: `${page * PAGE + 1}–${Math.min(lines.length, (page + 1) * PAGE)}`,
  }));
  const turn = derivedField("page", z.int(), start, (index) => {
    focus.value = { index, isOpen: false };
    return Promise.resolve(undefined);
  });
  let above: string | undefined;
  return (
    <>
      {pages.length > 1 && <Select field={turn} label={words.text("import.page")} choices={pages} />}
      <ol class="sc-army" key={start}>
        {inSquadOrder(lines.slice(start, start + PAGE), squads).map(({ line, place }) => {
          const index = start + place;
          const isOpen = focus.value.isOpen && focus.value.index === index;
          const squad = line.made ? squads.indexOf(line.squad) : -1;
          const name = line.squad === above ? undefined : army.squads[squad]?.name;
          if (line.made) above = line.squad;
          return (
            <li
              key={line.id}
              data-line={line.id}
              class={classes(line.made && "sc-made", line.doubts.length > 0 && "sc-doubted")}
            >
              {name !== undefined && (
                <header>
                  <h4>{words.name(name)}</h4>
                  {sideOf(squad)}
                </header>
              )}
              <small>{line.number}</small>
              <samp>{line.text}</samp>
              {line.made ? <Made made={line.made} colour={colourOf(squad)} /> : <Unmade line={line} />}
              {line.role !== "columns" && line.role !== "army" && (
                <Button
                  name="correctLine"
                  value={line.id}
                  pressed={isOpen}
                  onClick={() => (focus.value = { index, isOpen: !isOpen })}
                >
                  {words.text("import.correct")}
                </Button>
              )}
              {[...line.doubts, ...(line.made?.notes ?? [])].map((note) => (
                <p>{words.say(note)}</p>
              ))}
              {isOpen && <LineEditor line={line} reading={reading} corrections={corrections} />}
            </li>
          );
        })}
      </ol>
    </>
  );
}

/** The warnings that do not stand beside a line of the first page. */
export function warningsApart({ army, lines }: Reading): Phrase[] {
  const notes = lines.slice(0, PAGE).flatMap(({ made }) => made?.notes ?? []);
  const shown = new Set(notes.map((note) => JSON.stringify(note)));
  return army.warnings.filter((warning) => !shown.has(JSON.stringify(warning)));
}

/** A line that is moved to another squad is shown there, with its options. */
function inSquadOrder(
  lines: readonly ReadLine[],
  squads: readonly string[],
): { line: ReadLine; place: number }[] {
  let rank = -1;
  return lines
    .map((line, place) => {
      if (line.role !== "option" || line.made)
        rank = squads.includes(line.squad) ? squads.indexOf(line.squad) : rank;
      return { line, place, rank };
    })
    .sort((a, b) => a.rank - b.rank);
}

function Made({ made, colour }: { made: Members; colour: string | undefined }): VNode {
  const { words, painter } = useSession().host;
  const { name, count, carries = [], troop, picks = [] } = made;
  const picked = (column: string): string[] => [
    ...(picks.find((pick) => pick.column === column)?.chosen ?? []),
  ];
  const [kind] = troop ? [troop.kind] : picked("role");
  const role = picks
    .flatMap(({ offers, column }) => (column === "role" ? offers : []))
    .find(({ id }) => id === kind);
  const facts = [
    ...(kind === "leader" ? [role?.name ?? "@sheet.role.leader"] : []),
    ...carries,
    ...(troop?.mount ? [troop.mount.name] : picked("mount")),
    ...[...(troop?.crew ?? []), ...(troop?.rules ?? [])].map((each) => each.name),
  ];
  return (
    <div>
      {troop ? <img src={pictureOf(painter, troop, colour)} alt="" /> : <i aria-hidden="true">?</i>}
      <span>
        <b>{count} ×</b> {words.name(name)}{" "}
        <span class="sc-aside">{facts.map((each) => words.name(each)).join(", ")}</span>
      </span>
    </div>
  );
}

function Unmade({ line: { role } }: { line: ReadLine }): VNode {
  const { words } = useSession().host;
  return (
    <div class="sc-aside">
      {words.text(`import.line.${role === "figure" || role === "section" ? "prose" : role}`)}
    </div>
  );
}
