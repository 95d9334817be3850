import { GAMES } from "../../src/games/index.ts";
import { enemiesOf } from "../../src/rules/battle/forces.ts";
import { submit } from "../../src/rules/commands/adjudicate.ts";
import { answerTo } from "../../src/rules/commands/command.ts";
import { sealOf } from "../../src/rules/dice/seal.ts";
import { diceFrom, seededPick } from "../../src/rules/dice/seeded.ts";
import { distance, toward } from "../../src/rules/geometry/point.ts";
import { Journal } from "../../src/rules/journal/journal.ts";

const GM = { id: "gm", gm: true, squads: [] };

/** A scenario, or a set-up, played at random until it has so many entries, or it ends. */
export function played(scenario, entries, seed = 1) {
  const start = typeof scenario === "string" ? GAMES.openScenario(scenario) : scenario;
  const journal = new Journal(GAMES.findRuleset(start.ruleset), start);
  const pick = seededPick(seed);
  const oneOf = (list) => list[pick(list.length || 1)];
  for (let tries = 0; journal.entries.length < entries && journal.battle.stage !== "over"; tries++) {
    const command = aCommand(journal, oneOf, pick(30));
    submit(journal, { id: `c${tries}`, command, sender: GM }, diceFrom(pick));
  }
  return journal;
}

export function aCommand({ ruleset, battle }, oneOf, luck) {
  const { pending, stage } = battle;
  if (stage === "setUp") return { type: "begin" };
  if (luck === 0) return { type: "rewind" };
  if (pending) {
    const { kind, options } = pending.question;
    const answer = kind === "choice" ? oneOf(options).id : kind === "seal" ? sealOf("1:salt") : "1:salt";
    return answerTo(pending, answer);
  }
  const { sides } = ruleset.due(battle);
  const figure = oneOf(
    battle.figures.filter((each) => each.presence === "table" && sides.includes(each.side)),
  );
  if (luck < 3 || !figure)
    return {
      type: "act",
      action: ruleset.turnActions.find((action) => action.suits(battle)).id,
      figures: [],
    };

  const [enemy] = enemiesOf(battle, figure).sort(
    (a, b) => distance(a.at, figure.at) - distance(b.at, figure.at),
  );
  const gap = distance(figure.at, enemy.at) - (figure.base + enemy.base) / 2;
  if (luck < 18)
    return {
      type: "move",
      moves: [{ figure: figure.id, through: [toward(figure.at, enemy.at, Math.min(gap, 10))] }],
    };
  return { type: "act", action: oneOf(ruleset.figureActions).id, figures: [figure.id], target: enemy.id };
}
