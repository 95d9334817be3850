/** Divides a long card into its fights, and each squad's volley, tests and move. */
import { ROLLED_AGAIN } from "../../rules/dice/procedure.ts";
import type { Told } from "../../rules/journal/events.ts";
import { type Phrase, phrase, type Value } from "../../rules/phrase.ts";
import { type Line, meaningOf, type PartKind } from "../meanings.ts";
import { type Card, squadIn } from "./card.ts";
import { digestOf, type Tally } from "./digest.ts";
import { gathered } from "./gather.ts";

export interface Part {
  readonly kind: PartKind;
  readonly squad: string | undefined;
  readonly lines: Line[];
}

/** With more rolls than this, the dice are folded away. */
const MAX_ROLLS_SHOWN = 10;
/** Figures take turns at these, so one squad's lines may come between another's. */
const BY_SQUAD: readonly PartKind[] = ["volley", "test", "move"];

export function hasManyRolls(lines: readonly Line[]): boolean {
  return lines.filter(({ type }) => type === "rolled").length > MAX_ROLLS_SHOWN;
}

/** Returns no parts for a card that is short enough to read as it is, or that names no ruleset. */
export function partsOf(card: Card): Part[] {
  const parts: Part[] = [];
  let part: Part | undefined;
  for (const line of card.ruleset === null ? [] : card.lines) {
    part = partFor(card, line, part, parts);
    if (part.lines.length === 0) parts.push(part);
    part.lines.push(line);
  }
  return hasManyRolls(card.lines) || parts.filter(({ kind }) => kind === "fight").length > 1 ? parts : [];
}

function partFor(card: Card, line: Line, current: Part | undefined, parts: readonly Part[]): Part {
  const { part: kind, begins } = meaningOf(card.meanings, line);
  if (kind === undefined) return current ?? { kind: "other", squad: undefined, lines: [] };
  if (BY_SQUAD.includes(kind)) {
    const squad = squadIn(card, line.figure);
    const open = parts.slice(parts.findLastIndex((each) => !BY_SQUAD.includes(each.kind)) + 1);
    return open.find((each) => each.kind === kind && each.squad === squad) ?? { kind, squad, lines: [] };
  }
  const last = current?.lines.at(-1);
  const isRolledAgain = last?.type === "rolled" && last.outcome === ROLLED_AGAIN;
  const isNew = begins && line.target === undefined && !isRolledAgain;
  return current?.kind === kind && !isNew ? current : { kind, squad: undefined, lines: [] };
}

/** Fights, volleys and tests are told on the table, and so is anything else in which someone is hurt. */
export function isTold(card: Card, part: Part): boolean {
  return (part.kind !== "move" && part.kind !== "other") || isAnyoneHurt(card, part);
}

function isAnyoneHurt({ meanings }: Card, { lines }: Part): boolean {
  return lines.some((line) => {
    const { weight, wound, failure } = meaningOf(meanings, line);
    return weight === "loss" || weight === "harm" || (wound && !failure);
  });
}

/** Who fought, shot or tested. */
export function titleOf(card: Card, { kind, squad, lines }: Part): Phrase | undefined {
  const own = lines.filter((line) => meaningOf(card.meanings, line).part === kind);
  const [first] = own;
  const aimed = own.filter(({ target }) => target !== undefined);
  if (kind === "fight") {
    if (first?.type === "told" && meaningOf(card.meanings, first).heading)
      return phrase(`note.${first.note}`, first.values);
    const rolls = aimed.filter(({ type }) => type === "rolled");
    const [figures, foes] = [rolls.map(({ figure }) => figure), rolls.map(({ target }) => target)];
    return rolls.length > 0
      ? phrase("card.fight", { own: named("figure", figures), foes: named("figure", foes) })
      : phrase("card.fightGoesOn");
  }
  if (squad === undefined || kind === "move") return undefined;
  const foes = named(
    "squad",
    aimed.map(({ target }) => squadIn(card, target)),
  );
  return kind === "volley" && foes.length > 0
    ? phrase("card.volley", { own: { squad }, foes })
    : phrase("common.value", { value: { squad } });
}

function named(kind: "figure" | "squad", ids: readonly (string | undefined)[]): Value[] {
  return [...new Set(ids)].flatMap((id) =>
    id === undefined ? [] : kind === "figure" ? { figure: id } : { squad: id },
  );
}

/** What came of a part, without its dice: losses first, then harm, then the rest in its order. */
export function resultOf(card: Card, part: Part): (Tally | Told)[] {
  const { meanings } = card;
  const digest = digestOf(meanings, gathered(card, part.lines));
  if (part.kind === "move" || part.kind === "other") return digest;

  const rank = (line: Tally | Told): number => {
    const weight = line.type === "told" ? meaningOf(meanings, line).weight : undefined;
    return weight === "loss" ? 0 : weight === "harm" ? 1 : 2;
  };
  const lost = part.lines
    .filter((line) => meaningOf(meanings, line).weight === "loss")
    .map(({ figure }) => figure);
  // The lesser hurts of a figure that is lost no longer matter.
  const isShown = (line: Tally | Told): boolean => {
    if (line.type === "tally")
      return (
        line.reason !== undefined ||
        [...line.results.values()].flat().some(({ figure }) => !lost.includes(figure))
      );
    const { heading, detail, weight } = meaningOf(meanings, line);
    return !heading && !detail && !(weight === "harm" && lost.includes(line.figure));
  };
  const result = digest.filter(isShown).sort((a, b) => rank(a) - rank(b));
  // A volley may end at the test that its squad must pass to fire at all.
  const isAttack =
    part.kind === "fight" ||
    (part.kind === "volley" && part.lines.some((line) => meaningOf(meanings, line).shot));
  const isHarmless = isAttack && !isAnyoneHurt(card, part);
  return isHarmless ? [{ type: "told", note: "nobodyHurt" }, ...result] : result;
}
