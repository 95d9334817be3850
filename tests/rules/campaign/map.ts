import { mapFrom } from "../../../src/games/colonial/campaign/map-scenario.ts";
import { emptyBattle } from "../../../src/rules/battle/muster.ts";
import { withBanner } from "../../../src/games/colonial/campaign/rules/muster.ts";
import { campaign } from "../../../src/games/colonial/campaign/rules/ruleset.ts";
import { colonial } from "../../../src/games/colonial/rules/ruleset.ts";
import { act, Game, move } from "../game.ts";

export const centre = (column, row) => ({ x: column * 10 + 5, y: row * 10 + 5 });

/** `squads` is `{ red: [[troop, ...], column, row, team] }`, and each is a side of its own. */
export function mapOf(rows, squads) {
  const troops = colonial.troops(colonial.tables);
  let map = { ...emptyBattle(campaign, mapFrom(rows)), name: "Map" };
  for (const [id, [types, column, row, team = id]] of Object.entries(squads)) {
    const side = {
      id,
      name: id,
      colour: "#aa3322",
      team,
      edge: "west",
      deployment: null,
      briefing: "",
      aims: [],
    };
    const members = types.map((type) => ({ troop: troops[type], tags: [] }));
    map = withBanner(
      { ...map, sides: [...map.sides, side] },
      { id, name: id, side: id },
      members,
      centre(column, row),
    );
  }
  return map;
}

export class Campaign extends Game {
  constructor(rows, squads) {
    super(campaign, mapOf(rows, squads));
    this.send({ type: "begin" });
  }

  /** As `[column, row]`. */
  square(id) {
    const { x, y } = this.figure(id).at;
    return [(x - 5) / 10, (y - 5) / 10];
  }

  /** The command that a drag to this square gives. */
  dragged(id, column, row) {
    const banner = this.figure(id);
    const through = campaign.movement.steer(this.battle, banner, [banner.at, centre(column, row)]).slice(1);
    return { type: "move", moves: [{ figure: id, through }] };
  }

  nextRound() {
    const { round } = this.battle;
    while (this.battle.round === round) this.send(act("endMarch"));
  }
}

export function march(id, ...squares) {
  return move(
    id,
    squares.map((square) => Object.values(centre(...square))),
  );
}
