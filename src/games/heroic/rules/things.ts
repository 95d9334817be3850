import { enemiesOf } from "../../../rules/battle/forces.ts";
import { reveal } from "../../../rules/battle/shared-base.ts";
import { foul } from "../../../rules/commands/refusal.ts";
import { thingActions } from "../../../rules/things/actions.ts";
import { firepowerOfGun, gunfireAt } from "../../../rules/things/gun.ts";
import { hindrances, none, outOfTurn, whyItCannotMove } from "./action.ts";
import { blastScruples, hasAShot } from "./shooting/actions.ts";
import { riderOrMount } from "./shooting/shot.ts";
import { activity, isRuthless } from "./sides.ts";
import { specials } from "./specials.ts";
import type { Heroic, HeroicBattle, HeroicFigure } from "./state.ts";
import { isEngaged, outOfSight } from "./status.ts";
import { aimedAt, hit } from "./wounds/casualties.ts";

export function hasHandsFree(battle: HeroicBattle, figure: HeroicFigure): boolean {
  return none(hindrances(battle, figure));
}

export const THING_ACTIONS = thingActions<Heroic>({
  hasHandsFree,
  specials,
  isTimeFor: (battle, kind) => activity(battle) === (kind === "fire" ? "shoot" : "move"),
  *objections(battle, figure, kind) {
    const values = { figure: { figure: figure.id } };
    if (kind === "destroy") yield* whyItCannotMove(battle, figure);
    else
      yield* [
        ...outOfTurn(battle, figure, kind === "fire" ? "shoot" : "move"),
        ...hindrances(battle, figure),
      ];
    if (kind !== "fire") return;
    if (figure.condition.moved > 0) yield foul("movedTooFarToShoot", { ...values, most: 0 });
    if (figure.condition.shotsFired > 0) yield foul("noShotsLeft", values);
  },
  spend(play, { id, profile }) {
    reveal(play, id);
    play.setCondition(id, { stopped: true, shotsFired: profile.shots });
  },
  *shotObjections(battle, gunner, target) {
    yield* outOfSight(battle, gunner, target);
    if (isRuthless(battle, gunner.side)) return;
    if (isEngaged(battle, target)) yield foul("scruplesOverFight", { target: { figure: target.id } });
    yield* blastScruples(battle, gunner, firepowerOfGun(specials, battle, gunner, target).blast, target);
  },
  *hit(play, struck, strength, gunner) {
    const { battle } = play;
    const victim = play.figure(yield* riderOrMount(battle, struck));
    const bonus = specials.bonus(battle, gunner, "wound", gunfireAt(victim));
    yield* hit(play, victim.id, aimedAt(battle, victim, { strength, bonus }, gunfireAt(gunner)));
  },
});

/** Whether it could shoot at anyone now, with its own weapon or a gun. */
export function mayShoot(battle: HeroicBattle, figure: HeroicFigure): boolean {
  const { fireGun } = THING_ACTIONS;
  const canFireAt = (target: HeroicFigure): boolean => none(fireGun.objections(battle, { figure, target }));
  return (
    hasAShot(battle, figure) || (fireGun.suits(battle, figure) && enemiesOf(battle, figure).some(canFireAt))
  );
}
