import { GAMES } from "../../../games/index.ts";
import { PAINTER } from "../../../games/painter.ts";
import type { Troop } from "../../../rules/battle/figure.ts";
import { sideOf, squadOf } from "../../../rules/battle/forces.ts";
import { hasTroops, type Ruleset } from "../../../rules/ruleset/ruleset.ts";
import { viewOf } from "../../../view/battle-view.ts";
import { type OptionView, rulesetOptions } from "../../../view/html/options.ts";
import { namesOf, type Words } from "../../../view/language/words.ts";
import { presentMarkers } from "../../../view/explain/markers.ts";
import { itemArt, tokenArt } from "../../data/art.ts";
import { carries, entriesOf, ITEM_TYPES } from "../../data/kit.ts";
import { host } from "../../host/session.ts";
import { type ControlView, presentTrait } from "./controls.ts";
import { isPerson, type Part, traitsIn } from "./edits.ts";
import { factsOf } from "./entry-facts.ts";
import type { Subject } from "./subject.ts";

/** All that an actor's sheet shows, in one language. */
export function presentTroop(words: Words, subject: Subject): object {
  const { ruleset, troop, inBattle } = subject;
  // Only an animal has seats.
  const profile = controlsFor(words, subject, "profile", troop.profile).filter(
    ({ name }) => name !== "profile.seats" || !isPerson(troop),
  );
  return {
    name: words.name(troop.name),
    kind: `TYPES.Actor.${troop.kind}`,
    portrait: tokenArt(troop, troop.mount),
    rulesets: rulesetsOffered(words, ruleset),
    // A mount or a crew has a profile in these rules only.
    keepsRuleset: Boolean(inBattle ?? troop.mount ?? troop.crew ?? !hasTroops(ruleset)),
    // A token on a campaign map is a whole squad, with no profile or arms of its own.
    isSquad: ruleset.headcount !== undefined,
    arts: artOptions(words, troop.art),
    looks: controlsFor(words, subject, "troop", troop),
    numbers: profile.filter(({ kind }) => kind === "number"),
    qualities: profile.filter(({ kind }) => kind !== "number"),
    kit: presentKit(words, subject),
    condition: presentCondition(words, subject),
    mounts: !inBattle && isPerson(troop) && mountOptions(words, subject),
    crew: !inBattle && troop.kind === "elephant" && presentCrew(words, subject),
  };
}

/** A campaign map is offered only to a document that is already of it. */
export function rulesetsOffered(words: Words, chosen: Ruleset): OptionView[] {
  return rulesetOptions(
    words,
    GAMES.rulesets.filter((each) => hasTroops(each) || each === chosen),
    chosen,
  );
}

/** A field with no label is one that the rules keep for themselves. */
function controlsFor(words: Words, { ruleset }: Subject, part: Part, values: object): ControlView[] {
  const group = part === "troop" ? "actor.FIELDS" : `actor.FIELDS.${part}.${ruleset.id}`;
  return traitsIn(ruleset, part).flatMap((trait) => {
    const { field } = trait;
    const key = `${group}.${field}`;
    return words.has(`${key}.label`)
      ? presentTrait(words, trait, `${part}.${field}`, key, Reflect.get(values, field))
      : [];
  });
}

function artOptions(words: Words, chosen: string): OptionView[] {
  const drawings = PAINTER.arts.map((art) => ({ id: art, label: words.text(`art.${art}`) }));
  const own = PAINTER.arts.includes(chosen) ? [] : [{ id: chosen, label: words.text("sheet.ownPicture") }];
  return [...own, ...drawings.sort((a, b) => a.label.localeCompare(b.label, words.language))].map(
    (option) => ({
      ...option,
      chosen: option.id === chosen,
    }),
  );
}

function presentKit(words: Words, { tables, kit }: Subject): object {
  return {
    pieces: kit.map((piece, place) => {
      const entry = entriesOf(tables, piece.type).get(piece.entry);
      return {
        place,
        name: piece.item?.name ?? words.name(entry?.name ?? piece.entry),
        img: piece.item?.img ?? itemArt(piece),
        opens: piece.item !== undefined,
        facts: entry && factsOf(words, entry, tables),
        missing: !entry,
      };
    }),
    offers: ITEM_TYPES.map((type) => ({
      label: `TYPES.Item.${type}`,
      options: [...entriesOf(tables, type)]
        .filter(([id]) => !carries(kit, { type, entry: id }))
        .map(([id, { name }]) => ({
          id: `${type} ${id}`,
          label: words.name(name),
        })),
    })).filter(({ options }) => options.length > 0),
  };
}

function presentCondition(words: Words, subject: Subject): object | undefined {
  if (!subject.inBattle) return undefined;
  const { seat, figure } = subject.inBattle;
  const { battle, ruleset } = seat.journal;
  const side = sideOf(battle, figure.side);
  const markers = presentMarkers(words, viewOf(host, seat), figure);
  return {
    who: [words.name(figure), words.name(squadOf(battle, figure.squad).name), words.name(side.name)],
    colour: side.colour,
    facts: ruleset.report.figure(battle, figure).map((fact) => words.say(fact, namesOf(battle))),
    markers: markers.filter(({ on, byHand }) => on || (byHand && seat.sender.gm)),
    counters: controlsFor(words, subject, "condition", figure.condition),
    presences: [figure.presence === "joined" ? "joined" : "table", "casualty", "gone"].map((id) => ({
      id,
      label: words.text(`sheet.presences.${id}`),
      chosen: id === figure.presence,
    })),
  };
}

function troopOptions(
  words: Words,
  { ruleset, tables }: Subject,
  fits: (troop: Troop) => boolean,
): OptionView[] {
  return Object.entries(ruleset.troops(tables))
    .filter(([, troop]) => fits(troop))
    .map(([id, { name }]) => ({ id, label: words.name(name) }));
}

function mountOptions(words: Words, subject: Subject): OptionView[] {
  const { mount } = subject.troop;
  const ridden = mount && words.name(mount.name);
  return [
    ...(ridden === undefined ? [] : [{ id: "", label: ridden, chosen: true }]),
    { id: "", label: words.text("sheet.onFoot") },
    ...troopOptions(words, subject, ({ kind }) => kind === "mount").filter(({ label }) => label !== ridden),
  ];
}

function presentCrew(words: Words, subject: Subject): object {
  return {
    members: (subject.troop.crew ?? []).map((member, place) => ({
      place,
      name: words.name(member.name),
      img: tokenArt(member),
    })),
    offers: troopOptions(words, subject, (troop) => isPerson(troop) && !troop.mount),
  };
}
