import { type Aim, pointsFor, scoreOf } from "../../rules/battle/aims.ts";
import type { Battle, Side, Squad } from "../../rules/battle/battle.ts";
import { type Figure, isFighter, isInPlay } from "../../rules/battle/figure.ts";
import type { Journal } from "../../rules/battle/journal.ts";
import { type Phrase, phrase } from "../../rules/phrase.ts";
import type { Hand } from "../hand.ts";
import type { Seat } from "../host.ts";
import { sidesInView } from "../secrets.ts";
import { castOf, type Words } from "../words.ts";

/** Each side with its squads, who has yet to act, and the aims that this user may know. Those due come first. */
export function presentForces(hand: Hand, seat: Seat): object[] {
  const { words } = hand.host;
  const { battle, ruleset } = seat.journal;
  const due = battle.stage === "playing" ? ruleset.due(battle).sides : [];
  const known = sidesInView(hand.host, seat);
  return battle.sides
    .toSorted((a, b) => Number(due.includes(b.id)) - Number(due.includes(a.id)))
    .map((side) => ({
      id: side.id,
      name: words.name(side.name),
      colour: side.colour,
      facts:
        battle.stage === "playing"
          ? ruleset.report.side(battle, side.id).map((fact) => words.say(fact, castOf(battle)))
          : [],
      squads: battle.squads
        .filter((squad) => squad.side === side.id)
        .map((squad) => presentSquad(hand, seat.journal, squad, due.includes(side.id))),
      aims: (known.includes(side.id) || !battle.settings.privateAims) && presentAims(words, battle, side),
    }));
}

function presentSquad(hand: Hand, { battle, ruleset }: Journal, squad: Squad, due: boolean): object {
  const { words, players } = hand.host;
  const members = battle.figures.filter(
    (figure) => figure.squad === squad.id && (figure.kind !== "mount" || figure.joinedTo === null),
  );
  const stateOf = (figure: Figure): string => {
    if (!isInPlay(figure)) return "lost";
    if (!due) return "idle";
    return ruleset.isReady(battle, figure) ? "ready" : "done";
  };
  const fighters = members.filter(isFighter);
  return {
    id: squad.id,
    name: words.name(squad.name),
    player: squad.computer
      ? words.text("forces.computer")
      : players.find(({ id }) => id === squad.player)?.name,
    strength: words.text("forces.strength", { left: fighters.filter(isInPlay).length, all: fighters.length }),
    facts:
      battle.stage === "playing"
        ? ruleset.report.squad(battle, squad.id).map((fact) => words.say(fact, castOf(battle)))
        : [],
    members: members
      .filter((figure) => hand.sees(figure))
      .map((figure) => ({
        id: figure.id,
        kind: figure.kind,
        state: stateOf(figure),
        label: words.text(`forces.member.${stateOf(figure)}`, { figure: words.name(figure) }),
        figures: JSON.stringify([figure.id]),
        lost: !isInPlay(figure),
        selected: hand.selected.includes(figure.id),
      })),
  };
}

function presentAims(words: Words, battle: Battle, side: Side): object | undefined {
  if (side.aims.length === 0 && side.briefing === "") return undefined;
  return {
    briefing: words.name(side.briefing),
    score: words.text("forces.aims", { points: scoreOf(battle, side) }),
    list: side.aims.map((aim) => ({
      text: words.say(describeAim(words, battle, aim), castOf(battle)),
      points: words.number(pointsFor(battle, side, aim)),
    })),
  };
}

export function describeAim(words: Words, { places }: Battle, aim: Aim): Phrase {
  const points = words.signed(aim.points);
  const tagged = (tag: string): string => (words.has(`tag.${tag}`) ? `@tag.${tag}` : tag);
  const placed = (id: string): string => places.find((place) => place.id === id)?.name ?? id;
  switch (aim.kind) {
    case "defeat":
      return aim.sides.length > 0
        ? phrase("aim.defeatSides", { points, sides: aim.sides.map((side) => ({ side })) })
        : phrase("aim.defeat", { points });
    case "hunt":
      return phrase("aim.hunt", { points, tag: tagged(aim.tag) });
    case "protect":
      return phrase("aim.protect", { points, tag: tagged(aim.tag) });
    case "hold":
      return phrase("aim.hold", { points, place: placed(aim.place) });
    case "bring":
      return aim.tag === null
        ? phrase("aim.reach", { points, place: placed(aim.place) })
        : phrase("aim.bring", { points, tag: tagged(aim.tag), place: placed(aim.place) });
    case "preserve":
      return phrase("aim.preserve", { points, share: { chance: aim.share } });
  }
}
