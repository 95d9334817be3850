/** What the interface says of the turn, the sides and the figures. */
import { figureOf } from "../../../rules/battle/forces.ts";
import { phrase, applicablePhrases } from "../../../rules/phrase.ts";
import type { Due, Report } from "../../../rules/ruleset/ruleset.ts";
import { mayMove } from "./action.ts";
import { pointsLeft, POOLS } from "./heroes/points.ts";
import { defenceOf, moveOf, powersOf, weaponsOf, woundsLeft } from "./kit.ts";
import { fightOf, fightsIn, opponentsIn } from "./melee/combats.ts";
import { lossesOf } from "./morale/breaking.ts";
import { sectionsOf } from "./movement/barriers.ts";
import { activity, isActive, isRuthless, sideToAct } from "./sides.ts";
import { specials, traitOf } from "./specials.ts";
import type { Heroic, HeroicBattle, HeroicFigure } from "./state.ts";
import { mayShoot } from "./things.ts";

export function due(battle: HeroicBattle): Due {
  const { pending, turn } = battle;
  const phase = phrase(`heroic.phase.${turn.phase}`);
  if (pending) {
    const { side, figure, prompt } = pending.question;
    const asked = figure === undefined ? side : figureOf(battle, figure).side;
    const sides = asked === undefined ? battle.sides.map(({ id }) => id) : [asked];
    return {
      sides,
      title: phrase("heroic.due.decides", { phase, sides: sides.map((id) => ({ side: id })) }),
      advice: prompt,
    };
  }
  const side = sideToAct(battle);
  if (turn.heroic) {
    const hero = { figure: turn.heroic.hero };
    return {
      sides: [side],
      title: phrase("heroic.due.call", { action: phrase(`heroic.call.${turn.phase}`), figure: hero }),
      advice: phrase(`heroic.advice.call.${turn.phase}`, {
        figure: hero,
        reach: battle.tables.heroics.reach,
      }),
    };
  }
  return {
    sides: [side],
    title: phrase("heroic.due.phase", { phase, side: { side } }),
    advice: phrase(`heroic.advice.${turn.phase}`, { fights: fightsIn(turn.pairs).length }),
  };
}

export function isReady(battle: HeroicBattle, figure: HeroicFigure): boolean {
  if (figure.presence !== "table" || !isActive(battle, figure)) return false;
  switch (activity(battle)) {
    case "move":
      return figure.condition.moved === 0 && mayMove(battle, figure);
    case "shoot":
      return mayShoot(battle, figure);
    case "fight":
      return fightOf(battle.turn.pairs, figure.id) !== undefined;
  }
}

export const report: Report<Heroic> = {
  figure(battle, figure) {
    const { profile, condition } = figure;
    const { shoot } = profile;
    const [fight = 0, strength = 0, attacks = 0, courage = 0] = (
      ["fight", "strength", "attacks", "courage"] as const
    ).map((trait) => traitOf(battle, figure, trait));
    const gear = profile.gear.flatMap((id) => battle.tables.gear[id]?.name ?? []);
    const kit = [...weaponsOf(battle, figure), ...powersOf(battle, figure)].map(({ name }) => name);
    const foes = opponentsIn(battle.turn.pairs, figure.id).map((id) => ({ figure: id }));
    const move = moveOf(battle, figure);
    return applicablePhrases(
      phrase("heroic.report.move", {
        left: condition.stopped ? 0 : Math.max(0, move - condition.moved),
        move,
      }),
      phrase("heroic.report.fight", { fight, shoot, attacks }),
      phrase("heroic.report.body", { strength, defence: defenceOf(battle, figure), courage }),
      ...specials.traitFacts(battle, figure),
      phrase("heroic.report.wounds", { left: woundsLeft(figure), wounds: profile.wounds }),
      POOLS.some((pool) => profile[pool] > 0) &&
        phrase(
          "heroic.report.points",
          Object.fromEntries(POOLS.map((pool) => [pool, pointsLeft(figure, pool)])),
        ),
      gear.length + kit.length > 0 && phrase("heroic.report.kit", { kit: [...gear, ...kit] }),
      figure.presence === "table" &&
        sectionsOf(battle, figure).length > 0 &&
        !condition.assaulting &&
        phrase("heroic.fact.defends"),
      foes.length > 0 && phrase("heroic.report.foes", { foes }),
    );
  },
  // No heroic rule depends on squads.
  squad: () => [],
  side(battle, side) {
    const { lost, breaksAt } = lossesOf(battle, side);
    const broken = battle.turn.broken.includes(side);
    return applicablePhrases(
      battle.turn.initiative === side && phrase("heroic.report.initiative"),
      phrase("heroic.report.losses", { lost, breaksAt }),
      broken && phrase("heroic.report.broken"),
      !broken && lost > 0 && lost >= breaksAt && phrase("heroic.report.breaking"),
      isRuthless(battle, side) ? phrase("heroic.report.ruthless") : phrase("heroic.report.scrupulous"),
    );
  },
};
