/** What the controls of an actor's sheet, and the documents that are dropped on it, do to its subject. */
import type { Figure, Troop } from "../../../rules/battle/figure.ts";
import { figureSchema, troopSchema } from "../../../rules/battle/schema.ts";
import { type Phrase, phrase } from "../../../rules/phrase.ts";
import type { Ruleset } from "../../../rules/ruleset/ruleset.ts";
import { Field } from "../../../view/form/field.ts";
import type { Seat } from "../../../view/host.ts";
import type { Outcome } from "../../../view/ui/attempt.ts";
import { carries, entriesOf } from "../../data/kit.ts";
import { troopOf } from "../../data/troop.ts";
import { pieceOf } from "./actor-subject.ts";
import { sendFrom } from "./figure-subject.ts";
import type { Carried, Subject } from "./subject.ts";

/** Runs a change once the sheet's earlier changes are saved, on the subject as they left it. */
export type Edit = (change: (latest: Subject) => Outcome) => Outcome;

export function troopField({ ruleset, troop }: Subject, edit: Edit): Field<Troop> {
  return new Field(troopSchema(ruleset), troop, (change) =>
    edit((latest) => latest.change(changedParts(latest.troop, change(latest.troop)))),
  );
}

export function figureField(seat: Seat, figure: Figure, edit: Edit): Field<Figure> {
  return new Field(figureSchema(seat.journal.ruleset), figure, (change) =>
    edit(async ({ inBattle }) => {
      if (!inBattle) return phrase("form.gone");
      const [old, wanted] = [inBattle.figure, change(inBattle.figure)];
      const changes = {
        ...changedParts(old, wanted),
        condition: changedParts(old.condition, wanted.condition),
      };
      return sendFrom(seat, { type: "set", figure: old.id, changes });
    }),
  );
}

/** A property that has been removed is returned as `undefined`. */
function changedParts<T extends object>(old: T, wanted: T): Partial<T> {
  const changed: Partial<T> = {};
  for (const key in { ...old, ...wanted }) if (old[key] !== wanted[key]) changed[key] = wanted[key];
  return changed;
}

export async function dropItem(subject: Subject, item: Item.Implementation): Outcome {
  const piece = pieceOf(item);
  return piece?.ruleset === subject.ruleset.id ? arm(subject, piece) : otherRules(item.name, subject.ruleset);
}

export async function arm(subject: Subject, piece: Carried): Outcome {
  const { type, entry, item } = piece;
  const name = entriesOf(subject.tables, type).get(entry)?.name;
  if (name === undefined) return phrase("sheet.notInTables", { name: item?.name ?? entry });
  return carries(subject.kit, piece) ? phrase("sheet.alreadyCarried", { name }) : subject.arm(piece);
}

/** A mount goes under a rider, and a figure joins an elephant's crew. */
export async function dropActor(subject: Subject, actor: Actor.Implementation): Outcome {
  if (subject.inBattle) return phrase("sheet.joinOnTheTable");
  const { ruleset, troop } = troopOf(actor);
  if (ruleset !== subject.ruleset) return otherRules(actor.name, subject.ruleset);
  if (isPerson(subject.troop) && troop.kind === "mount") return subject.change({ mount: troop });
  if (subject.troop.kind === "elephant" && isPerson(troop)) return takeAboard(subject, troop);
  return phrase("sheet.cannotJoin", { name: actor.name });
}

export function takeAboard(subject: Subject, { mount: _, ...member }: Troop): Outcome {
  return subject.change({ crew: [...(subject.troop.crew ?? []), member] });
}

export function isPerson({ kind }: Troop): boolean {
  return kind === "figure" || kind === "leader";
}

function otherRules(name: string, { id }: Ruleset): Phrase {
  return phrase("sheet.otherRules", { name, ruleset: phrase(`ruleset.${id}`) });
}
