/** What a report tells of each round: the scenario's events, and what became of things, leaders and those who left. */
import { deepEqual } from "fast-equals";
import type { Battle } from "../../rules/battle/battle.ts";
import { type Figure, isFighter, isLost } from "../../rules/battle/figure.ts";
import { areAllied, figureOf } from "../../rules/battle/forces.ts";
import type { Splice, Told } from "../../rules/journal/events.ts";
import type { Journal } from "../../rules/journal/journal.ts";
import { eventsBackward, type Step } from "../../rules/journal/story.ts";
import { type Phrase, phrase } from "../../rules/phrase.ts";
import { everyAimOf } from "../../rules/victory/aims.ts";

/** The notes that are repeated as the log had them. */
const NOTES = new Set([
  "aimsChange",
  "conditionsChange",
  "destroysThing",
  "reservesArrive",
  "terrainChanges",
]);

/** A phrase, or a figure's part in one that names all the figures of a side that did the same in a round. */
type Line = Phrase | { readonly deed: "lose" | "leave" | "capture"; readonly figure: Figure };

/** The phrases of each round, in order. They include what was secret. */
export function chronicleOf(journal: Journal): Phrase[][] {
  const steps: Step[] = [];
  for (const step of eventsBackward(journal))
    if (step.battle.round > 0 && linesOf(step, true).length > 0) steps.push(step);
  steps.reverse();
  // Until a journal first tells of an event, only the change to the event shows that it happened.
  const toldFrom =
    steps.find(({ event }) => event.type === "told" && event.note === "eventHappens")?.place ?? Infinity;
  const rounds = Array.from({ length: journal.battle.round }, (): Line[] => []);
  for (const step of steps) rounds[step.battle.round - 1]?.push(...linesOf(step, step.place < toldFrom));
  return withoutRepeatedRescues(rounds.map(gathered));
}

function linesOf({ event, battle }: Step, readsEventList: boolean): Line[] {
  if (event.type === "rolled") return [];
  if (event.type === "told") return noteLines(event);
  if (event.of === "list") {
    if (event.list === "things") return thingLines(battle, event);
    return event.list === "events" && readsEventList ? eventLines(battle, event) : [];
  }
  if (event.of !== "figure" || !("presence" in event.after || "side" in event.after)) return [];
  const figure = figureOf(battle, event.id);
  const was: Figure = { ...figure, ...event.before };
  const isWanted = figure.tags.length > 0;
  if (isLost(figure) && !isLost(was))
    return isWanted || figure.kind === "leader" ? [{ deed: "lose", figure }] : [];
  if (figure.presence === "exited" && was.presence !== "exited")
    return isWanted || isFighter(figure) ? [{ deed: "leave", figure }] : [];
  return isWanted && !areAllied(battle, was.side, figure.side) ? [{ deed: "capture", figure }] : [];
}

function noteLines({ note, figure, values }: Told): Phrase[] {
  if (note === "eventHappens") return [phrase("report.event", values)];
  if (note === "message") return [phrase("report.message", values)];
  return NOTES.has(note)
    ? [phrase(`note.${note}`, { ...values, ...(figure !== undefined && { figure: { figure } }) })]
    : [];
}

/** The items of a list that a splice altered, each as it is and as it was. */
function altered<T extends { id: string }>(items: readonly T[], { before }: Splice): [T, T][] {
  return before.items.flatMap((old) =>
    items.filter(({ id }) => id === old.id).map((item): [T, T] => [item, { ...item, ...old }]),
  );
}

function eventLines({ events }: Battle, splice: Splice): Phrase[] {
  return altered(events, splice)
    .filter(([{ happened }, was]) => happened !== null && happened !== was.happened)
    .map(([{ name }]) => phrase("report.event", { event: name }));
}

function thingLines(battle: Battle, splice: Splice): Phrase[] {
  return altered(battle.things, splice).flatMap(([thing, was]) => {
    const side = battle.sides.find(({ id }) => id === thing.side);
    if (!side) return [];
    const values = { side: { side: side.id }, thing: thing.name };
    if (thing.state === "exited" && was.state !== "exited") return phrase("report.takesOff", values);
    if (thing.heldBy === null || was.heldBy === thing.heldBy) return [];
    const taker = { ...values, figure: { figure: thing.heldBy } };
    const isRescue =
      thing.kind === "prisoner" &&
      everyAimOf(side).some(
        (aim) => aim.kind !== "hunt" && "tag" in aim && thing.tags.some((tag) => tag === aim.tag),
      );
    if (isRescue) return phrase("report.rescues", taker);
    if (was.side === null) return phrase("note.takesThing", taker);
    return battle.sides.some(({ id, team }) => id === was.side && team !== side.team)
      ? phrase("note.capturesThing", taker)
      : [];
  });
}

function gathered(lines: readonly Line[]): Phrase[] {
  const deeds = lines.filter((line) => "deed" in line);
  return lines.flatMap((line) => {
    if (!("deed" in line)) return line;
    const { side } = line.figure;
    const alike = deeds.filter(({ deed, figure }) => deed === line.deed && figure.side === side);
    const figures = [...new Set(alike.map(({ figure }) => figure.id))].map((figure) => ({ figure }));
    return alike[0] === line ? phrase(`report.${line.deed}`, { side: { side }, figures }) : [];
  });
}

/** A prisoner who is handed on is not rescued again, unless an enemy has had it since. */
function withoutRepeatedRescues(rounds: readonly Phrase[][]): Phrase[][] {
  const all = rounds.flat();
  const isRepeated = (line: Phrase): boolean => {
    const last = all
      .slice(0, all.indexOf(line))
      .findLast(({ values }) => values?.thing === line.values?.thing);
    return last?.key === line.key && deepEqual(last.values?.side, line.values?.side);
  };
  return rounds.map((lines) => lines.filter((line) => line.key !== "report.rescues" || !isRepeated(line)));
}
