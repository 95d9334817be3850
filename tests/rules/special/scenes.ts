/**
 * Like scenes in both rulesets, in which Ann (red) shoots at Bob (blue) or charges him. Each chance comes from the
 * forecast and from every way that the referee's dice can fall, and the two must agree.
 *
 * With no rules, a colonial shot hits on 5 of a D10 (0-9), so 1/2, and a hit kills on 0-1, so 1/5. A charger has +1
 * and must win by 2, so 15/36. A regular with no leader is steady on 4 of the average die, so 1/2.
 * A heroic shot hits on 4, so 1/2, and wounds on 5, so 1/3. A duel is even and a strike wounds on 4, so 1/2.
 * Courage 3 needs 7 on two dice, so 21/36.
 */
import { expect } from "vitest";
import { fightMelees } from "../../../src/games/colonial/rules/melee/fight.ts";
import { colonial } from "../../../src/games/colonial/rules/ruleset.ts";
import { fightsIn, splitCombats } from "../../../src/games/heroic/rules/melee/combats.ts";
import { resolveFight } from "../../../src/games/heroic/rules/melee/fight.ts";
import { heroic } from "../../../src/games/heroic/rules/ruleset.ts";
import { Play } from "../../../src/rules/commands/play.ts";
import { chanceOf, outcomesOf } from "../../../src/rules/dice/odds.ts";
import { specialRuleSchema } from "../../../src/rules/special/special-rule.ts";
import { armed, Field } from "../colonial/field.ts";
import { point } from "../game.ts";
import { man, oddsOf, reserve, rider, skirmish } from "../heroic/skirmish.ts";

export const rule = (effect, terms = {}) => specialRuleSchema.parse({ name: "Mine", effect, ...terms });

export const COLONIAL = {
  id: "colonial",
  ruleset: colonial,
  shot: "fire",
  keys: { hit: "hit", kill: "killed", win: "landsHit", slay: "killsFoe" },
  arms: {
    gun: { weapons: ["repeater"] },
    bow: { weapons: ["bow"] },
    thrown: { weapons: ["stone"] },
    blade: { blade: "sword" },
    spear: { blade: "assegai" },
    none: {},
  },
  troop: (profile) => ({ ...armed("private", { weapons: [], blade: null, ...profile }), base: 2.5 }),
  mount: colonial.troops(colonial.tables).lancer.mount,
  start: (_phase, squads, options) => new Field(squads, options),
  fight: fightMelees,
  hasWon: ({ note, figure }) => note === "landsBlow" && figure === "ann",
};

export const HEROIC = {
  id: "heroic",
  ruleset: heroic,
  shot: "shoot",
  keys: { hit: "hitsTarget", kill: "slays", win: "winsDuel", slay: "slays" },
  arms: {
    gun: { weapons: ["bow"] },
    bow: { weapons: ["bow"] },
    thrown: { weapons: ["throwingWeapon"] },
    blade: {},
    spear: { gear: ["spear"] },
    none: { gear: ["unarmed"] },
  },
  troop: man,
  mount: rider().mount,
  start: (phase, squads, options) =>
    skirmish(phase, { ...squads, blue: { ...squads.blue, far: reserve() } }, options),
  *fight(play) {
    for (const fight of fightsIn(splitCombats(play.battle, []))) yield* resolveFight(play, fight);
  },
  hasWon: ({ note, values }) => note === "winsDuel" && values.winners.some(({ figure }) => figure === "ann"),
};

export const GAMES = [COLONIAL, HEROIC];

/** A figure is `{ arm, rules, profile, mount, at, hidden, tags }`, where `mount` is the mount's rules. */
function placed(game, { arm = "blade", rules = [], profile, mount, troop, at, ...extra }) {
  const whole = { ...game.troop({ ...game.arms[arm], ...profile }), rules, ...troop };
  return [mount ? { ...whole, mount: { ...game.mount, rules: mount } } : whole, ...at, extra];
}

export function scene(game, phase, { ann, bob, red = {}, blue = {}, weather = [], ...options } = {}) {
  const squad = (figures) =>
    Object.fromEntries(Object.entries(figures).map(([id, each]) => [id, placed(game, each)]));
  const isShot = phase === "shoot";
  const played = game.start(
    phase,
    {
      red: squad({ ann: { arm: isShot ? "gun" : "blade", at: [isShot ? 30 : 42, 50], ...ann }, ...red }),
      blue: squad({ bob: { at: [50, 50], ...bob }, ...blue }),
    },
    options,
  );
  // The start of a colonial battle spots those who hide in the open.
  const wanted = { ann, ...red, ...blue };
  const figures = played.battle.figures.map((each) =>
    wanted[each.id]?.hidden ? { ...each, hidden: true, seenBy: null } : each,
  );
  return { ...played.battle, figures, conditions: { name: "", sight: null, rules: weather } };
}

export const figureIn = (battle, id) => battle.figures.find((each) => each.id === id);
export const isDead = (id) => (play) => play.figure(id).presence === "casualty";
export const notes = ({ events }, note) => events.filter((event) => event.note === note);

export function everyEnding(battle, act) {
  return outcomesOf(function* () {
    const play = new Play(battle);
    yield* act(play);
    return play;
  });
}

function agreed(forecast, endings, happened) {
  expect(chanceOf(endings, happened)).toBeCloseTo(forecast, 9);
  return forecast;
}

export function shooting(game, setting, id = game.shot) {
  const battle = scene(game, "shoot", setting);
  const action = game.ruleset.figureActions.find((each) => each.id === id);
  const [figure, target] = [figureIn(battle, "ann"), figureIn(battle, "bob")];
  const use = { figure, target, option: action.options?.(battle, figure)[0]?.id };
  const forecast = action.forecast(battle, use);
  const act = (play) => action.perform(play, use);
  return {
    battle,
    forecast,
    act,
    odds: oddsOf(forecast),
    endings: () => everyEnding(battle, act),
    objections: () => [...action.objections(battle, use)].map(({ code }) => code),
  };
}

export function moving(game, setting, to) {
  const battle = scene(game, "move", setting);
  const [figure, bob] = [figureIn(battle, "ann"), figureIn(battle, "bob")];
  const end = point(to ?? [50 - (figure.base + bob.base) / 2, 50]);
  const { movement } = game.ruleset;
  const plan = movement.plan(battle, figure, [figure.at, end]);
  const forecast = movement.forecast(battle, plan);
  const move = (play) => movement.perform(play, plan);
  function* act(play) {
    yield* move(play);
    yield* game.fight(play);
  }
  return {
    battle,
    plan,
    forecast,
    odds: oddsOf(forecast),
    move,
    act,
    warnings: movement.warnings(battle, plan),
  };
}

/** Each takes a game and a setting. */
export const MEASURES = {
  hit: (game, setting) => shooting(game, setting).odds[game.keys.hit],
  kill(game, setting) {
    const { odds, endings } = shooting(game, setting);
    return agreed(odds[game.keys.kill], endings(), isDead("bob"));
  },
  win(game, setting) {
    const { battle, odds, act } = moving(game, setting);
    return agreed(odds[game.keys.win], everyEnding(battle, act), ({ events }) => events.some(game.hasWon));
  },
  slay(game, setting) {
    const { battle, odds, act } = moving(game, setting);
    return agreed(odds[game.keys.slay], everyEnding(battle, act), isDead("bob"));
  },
  /** That the charge is made at all. */
  charges(game, setting) {
    const { battle, odds, move } = moving(game, setting);
    return agreed(
      odds.dares ?? 1,
      everyEnding(battle, move),
      (play) => notes(play, "daresNotCharge").length === 0,
    );
  },
  /** The same, where Bob demands a test. */
  dares: (game, setting) =>
    MEASURES.charges(game, {
      ...setting,
      bob: { ...setting.bob, rules: [DEMAND, ...(setting.bob?.rules ?? [])] },
    }),
  /** How far Ann may go. */
  move: (game, setting) => moving(game, setting, [40, 50]).plan.allowance,
  slowed: (game, setting) => Number(moving(game, setting, [40, 50]).plan.difficult),
  cross: (game, setting) =>
    moving(game, { ...setting, ann: { ...setting.ann, at: [46, 30] } }, [54, 30]).odds.getsOver,
  cast: (game, setting) => casting(game, setting).odds.cast,
  unresisted: (game, setting) => casting(game, setting).odds.unresisted,
};

export const DEMAND = rule({ kind: "test", of: "chargers" }, { name: "Horrid" });

/** One die for a blast of Strength 3 that needs a 4. */
export function casting(game, setting) {
  const zap = { ...heroic.tables.powers.blast, value: 4, amount: 3, range: 30 };
  const tables = { ...heroic.tables, powers: { ...heroic.tables.powers, zap } };
  const ann = { ...setting.ann, at: [30, 50], profile: { will: 1, powers: ["zap"] } };
  const battle = scene(game, "move", { ...setting, ann, tables });
  const action = heroic.figureActions.find(({ id }) => id === "cast");
  const use = { figure: figureIn(battle, "ann"), target: figureIn(battle, "bob"), option: "zap" };
  const forecast = action.forecast(battle, use);
  return { battle, forecast, odds: oddsOf(forecast), act: (play) => action.perform(play, use) };
}

/** Runs a procedure on these dice, with every question answered as suggested, unless `answer` says otherwise. */
export function played({ battle, act }, dice, answer = ({ suggested }) => suggested) {
  const [play, left, rolled] = [new Play(battle), [...dice], []];
  const procedure = act(play);
  for (let next = procedure.next(); !next.done;) {
    const request = next.value;
    if (request.kind === "roll") rolled.push(request);
    if (request.kind === "roll" && left.length === 0)
      throw new Error(`No die is left for "${request.reason}".`);
    next = procedure.next(request.kind === "roll" ? left.splice(0, request.count ?? 1) : answer(request));
  }
  expect(left).toEqual([]);
  return { play, rolled };
}
