import { splitCombats } from "../../../src/games/heroic/rules/melee/combats.ts";
import { profileSchema } from "../../../src/games/heroic/rules/profile.ts";
import { heroic } from "../../../src/games/heroic/rules/ruleset.ts";
import { act, battleOf, Game, wall } from "../game.ts";

const PLAIN = { move: 14, fight: 3, shoot: 4, strength: 3, defence: 3, attacks: 1, wounds: 1, courage: 3 };

/** On a 2.5 cm base, 3 cm tall, and wounded by its like on a 4. */
export function man(profile = {}, troop = {}) {
  const full = profileSchema.parse({ ...PLAIN, might: 0, will: 0, fate: 0, height: 3, ...profile });
  return { name: "", kind: "figure", art: "swordsman", base: 2.5, profile: full, ...troop };
}

export const hero = (profile) => man(profile, { kind: "leader" });

export const rider = (profile) =>
  man(profile, { mount: man({ move: 24, height: 5, attacks: 0 }, { kind: "mount", base: 4 }) });

/** From north to south along x = 50. A cliff there is high on its east side. */
export const fence = (fields) => wall([50, 20], [50, 80], { kind: "low", height: 2, ...fields });

/** A last turn, with the initiative to red, so that no dice are rolled for a next one. */
export function skirmish(phase, squads, { conditions = {}, turn, ...options } = {}) {
  const bare = battleOf(heroic, squads, {
    stage: "playing",
    round: 1,
    turn: { ...heroic.turn, phase, step: "first", initiative: "red", ...turn },
    ...options,
    settings: { rounds: 1, ...options.settings },
  });
  const figures = bare.figures.map((each) => ({
    ...each,
    condition: { ...each.condition, ...conditions[each.id] },
  }));
  const battle = { ...bare, figures };
  const pairs = phase === "fight" ? splitCombats(battle, []) : [];
  return new Game(heroic, { ...battle, turn: { ...battle.turn, pairs } });
}

/** A figure far from it all, which keeps its side in the battle. */
export const reserve = (x = 190) => [man(), x, 190];

export const endMove = act("finishMoving");
export const endShooting = act("finishShooting");
export const fightAll = act("fightTheRest");

export const question = (game) => game.battle.pending?.question;
export const offered = (game) => question(game).options.map(({ id }) => id);
export const isLost = (game, id) => game.figure(id).presence === "casualty";
export const oddsOf = ({ odds }) => Object.fromEntries(odds.map(({ of, chance }) => [of, chance]));

export function forecastOf(game, id, figure, target, option) {
  const action = heroic.figureActions.find((each) => each.id === id);
  return oddsOf(
    action.forecast(game.battle, { figure: game.figure(figure), target: game.figure(target), option }),
  );
}

export function houseRules(group, values) {
  return { ...heroic.tables, [group]: { ...heroic.tables[group], ...values } };
}
