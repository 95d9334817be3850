/** Battles of three sides, with every fate and alliance, against a plain statement of who wins. */
import { Play } from "../../../src/rules/commands/play.ts";
import { closeRound, endIfDecided, finish } from "../../../src/rules/victory/victory.ts";
import { battleOf } from "../game.ts";
import { award } from "./field.ts";

const NAMES = ["red", "blue", "green"];
/** What has become of a side's two figures. */
const FATES = {
  fights: ["table", "casualty"],
  waits: ["reserve", "gone"],
  escaped: ["exited", "casualty"],
  beaten: ["casualty", "gone"],
};
export const triples = (values) => values.flatMap((a) => values.flatMap((b) => values.map((c) => [a, b, c])));

/** The rule of docs/scenarios.md, side against side. It returns nothing if the battle goes on. */
function oracle({ sides, privateAims, moment }) {
  const withAllies = (side) => sides.filter(({ team }) => team === side.team);
  const isHere = ({ fate }) => fate === "fights" || fate === "waits";
  const enemiesMeet = sides.some((a) => sides.some((b) => a.team !== b.team && isHere(a) && isHere(b)));
  const left = sides.filter((side) => withAllies(side).some(({ fate }) => fate !== "beaten"));
  if (moment === "named") return privateAims ? [sides[0]] : withAllies(sides[0]);
  if (enemiesMeet && moment === "command") return undefined;
  if (enemiesMeet && moment === "round" && !left.some(({ points }) => points >= 2)) return undefined;
  if (moment !== "called" && left.every(({ team }) => team === left[0].team)) return left;
  const beatsEveryEnemy = (side) =>
    left.every((other) => other.team === side.team || other.points < side.points);
  const top = left.filter(
    (side) => beatsEveryEnemy(side) && left.every(({ points }) => points <= side.points),
  );
  return privateAims ? top : left.filter((side) => withAllies(side).some((ally) => top.includes(ally)));
}

export const MOMENTS = {
  command: endIfDecided,
  round: closeRound,
  lastRound: closeRound,
  called: (play) => finish(play, "called"),
  named: (play) => finish(play, "event", play.battle.sides[0]),
};

/** The first few battles that get the wrong winners. Each of `scores` has the points of the three sides. */
export function wronglyWon({ ruleset, man }, moment, scores) {
  const pair = (name, n) => [
    name,
    { [`${name}0`]: [man, 50 * n + 9, 9], [`${name}1`]: [man, 50 * n + 9, 19] },
  ];
  const start = battleOf(ruleset, Object.fromEntries(NAMES.map(pair)));
  const wrong = [];
  for (const fates of triples(Object.keys(FATES))) {
    const presences = fates.flatMap((fate) => FATES[fate]);
    const figures = start.figures.map((figure, n) => ({ ...figure, presence: presences[n] }));
    for (const teams of ["abc", "aba", "abb"])
      for (const points of scores)
        for (const privateAims of [false, true]) {
          const sides = NAMES.map((id, n) => ({ id, team: teams[n], fate: fates[n], points: points[n] }));
          const play = new Play({
            ...start,
            stage: "playing",
            round: moment === "lastRound" ? 2 : 1,
            settings: { ...start.settings, privateAims, rounds: 2, pointsToWin: 2 },
            sides: start.sides.map((side, n) => ({ ...side, team: teams[n], aims: [award(points[n])] })),
            figures,
          });
          MOMENTS[moment](play);
          const expected = oracle({ sides, privateAims, moment })?.map(({ id }) => id);
          if (String(play.battle.result?.winners) !== String(expected))
            wrong.push({ sides, privateAims, expected });
        }
  }
  return wrong.slice(0, 3);
}
