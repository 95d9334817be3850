/** The parts of a heroic figure that a player can pick anew in the preview of its list. */
import type { Offer, Picked } from "../../../formats/armies/correction.ts";
import { hasNumbers, type ProfileBook } from "../../../formats/armies/profile-book.ts";
import type { FigureKind } from "../../../rules/battle/figure.ts";
import { KIT, type Tables } from "../rules/tables.ts";
import { isMount } from "./mounts.ts";
import type { KitList } from "./wargear.ts";

interface Chosen extends Readonly<Record<KitList, readonly string[]>> {
  readonly profile: string | undefined;
  readonly kind: FigureKind;
  readonly mount: string | undefined;
}

const ROLES: readonly Offer[] = [
  { id: "leader", name: "@sheet.role.hero" },
  { id: "figure", name: "@sheet.role.warrior" },
];

/** Returns a function from a figure's parts to its picks. All figures share the lists of offers. */
export function picksFrom(tables: Tables, book: ProfileBook): (chosen: Chosen) => Picked[] {
  const byName = ({ name }: { name: string }): Offer => ({ id: name, name });
  const kept = book.all.filter(hasNumbers).sort((a, b) => a.name.localeCompare(b.name));
  const profiles = kept.map(byName);
  const shipped = Object.values(tables.troops).filter(({ kind }) => kind === "mount");
  const mounts = [...shipped, ...kept.filter((profile) => isMount(profile, tables))].map(byName);
  const kit = KIT.map((column) => ({
    column,
    offers: Object.entries<{ name: string }>(tables[column]).map(([id, { name }]) => ({ id, name })),
  }));
  const listed = (id: string | undefined): string[] => (id === undefined ? [] : [id]);
  const withOwn = (offers: readonly Offer[], id: string | undefined, name = id ?? ""): readonly Offer[] =>
    id === undefined || offers.some((offer) => offer.id === id) ? offers : [{ id, name }, ...offers];

  return ({ profile, kind, mount, ...carried }) => [
    { column: "profile", takes: "one", offers: profiles, chosen: listed(profile) },
    { column: "role", takes: "one", offers: withOwn(ROLES, kind, `@sheet.role.${kind}`), chosen: [kind] },
    { column: "mount", takes: "oneOrNone", offers: withOwn(mounts, mount), chosen: listed(mount) },
    ...kit.map((list): Picked => ({ ...list, takes: "several", chosen: carried[list.column] })),
  ];
}
