/** What each control and each drop on an actor's sheet does to its subject. */
import type { Troop } from "../../../rules/battle/figure.ts";
import type { Ruleset } from "../../../rules/ruleset/ruleset.ts";
import { troopSchema } from "../../../rules/battle/schema.ts";
import { phrase } from "../../../rules/phrase.ts";
import { carries, entriesOf } from "../../data/kit.ts";
import { type Trait, traitsOf } from "../../data/traits.ts";
import { troopOf } from "../../data/troop.ts";
import { pieceOf } from "./actor-subject.ts";
import { type Control, readTrait } from "./controls.ts";
import { sendFrom } from "./figure-subject.ts";
import type { Carried, Complaint, Subject } from "./subject.ts";

export type Part = "troop" | "profile" | "condition";

export function traitsIn(ruleset: Ruleset, part: Part): Trait[] {
  return traitsOf(part === "troop" ? troopSchema(ruleset) : ruleset.schemas[part]);
}

export async function edit(subject: Subject, control: Control): Promise<Complaint> {
  const { ruleset, tables, troop } = subject;
  const { name, value } = control;
  if (name === "name") return value.trim() ? subject.change({ name: value.trim() }) : phrase("sheet.noName");
  if (name === "art") return subject.change({ art: value });
  if (name === "mount") return subject.change({ mount: ruleset.troops(tables)[value] });
  if (name === "presence") return setInBattle(subject, { presence: value });

  const [part, field = ""] = name.split(".") as [Part, string?];
  const trait = traitsIn(ruleset, part).find((each) => each.field === field);
  const read = trait && readTrait(trait, control);
  if (!read || "complaint" in read) return read?.complaint;
  const changes = { [field]: read.value };
  if (part === "condition") return setInBattle(subject, { condition: changes });
  return subject.change(part === "profile" ? { profile: { ...troop.profile, ...changes } } : changes);
}

async function setInBattle({ inBattle }: Subject, changes: Record<string, unknown>): Promise<Complaint> {
  return inBattle && sendFrom(inBattle.seat, { type: "set", figure: inBattle.figure.id, changes });
}

export async function dropItem(subject: Subject, item: Item.Implementation): Promise<Complaint> {
  const piece = pieceOf(item);
  return piece?.ruleset === subject.ruleset.id ? arm(subject, piece) : otherRules(item.name, subject.ruleset);
}

export async function arm(subject: Subject, piece: Carried): Promise<Complaint> {
  const { type, entry, item } = piece;
  const name = entriesOf(subject.tables, type).get(entry)?.name;
  if (name === undefined) return phrase("sheet.notInTables", { name: item?.name ?? entry });
  return carries(subject.kit, piece) ? phrase("sheet.alreadyCarried", { name }) : subject.arm(piece);
}

/** A mount goes under a rider, and a figure joins an elephant's crew. */
export async function dropActor(subject: Subject, actor: Actor.Implementation): Promise<Complaint> {
  if (subject.inBattle) return phrase("sheet.joinOnTheTable");
  const { ruleset, troop } = troopOf(actor);
  if (ruleset !== subject.ruleset) return otherRules(actor.name, subject.ruleset);
  if (isPerson(subject.troop) && troop.kind === "mount") return subject.change({ mount: troop });
  if (subject.troop.kind === "elephant" && isPerson(troop)) return takeAboard(subject, troop);
  return phrase("sheet.cannotJoin", { name: actor.name });
}

export function takeAboard(subject: Subject, { mount: _, ...member }: Troop): Promise<Complaint> {
  return subject.change({ crew: [...(subject.troop.crew ?? []), member] });
}

export function isPerson({ kind }: Troop): boolean {
  return kind === "figure" || kind === "leader";
}

function otherRules(name: string, { id }: Ruleset): Complaint {
  return phrase("sheet.otherRules", { name, ruleset: phrase(`ruleset.${id}`) });
}
