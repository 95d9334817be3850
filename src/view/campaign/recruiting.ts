/** Puts a new squad on the map, and a new side with it if need be. */
import type { Graphics } from "pixi.js";
import type { Side } from "../../rules/battle/battle.ts";
import { withBanner } from "../../rules/colonial/campaign/muster.ts";
import { isCampaignMap } from "../../rules/colonial/campaign/ruleset.ts";
import type { CampaignMap, Member } from "../../rules/colonial/campaign/state.ts";
import type { Point } from "../../rules/geometry/point.ts";
import { squareAt, squareOutline } from "../../rules/geometry/squares.ts";
import type { Hand } from "../hand.ts";
import type { Tool } from "../hand/tool.ts";
import { INK } from "../overlay/ink.ts";

export interface Levy {
  readonly name: string;
  /** Each squad is a side of its own, in this team or in a new one. */
  readonly team: string | undefined;
  readonly members: readonly Member[];
}

const COLOURS = ["#c62828", "#1565c0", "#2e9e48", "#f2c200", "#8e3bb8", "#f07818", "#1a1a1a", "#f5f2e8"];

/** The next click on the map plants the squad's banner. */
export class Planting implements Tool {
  readonly id = "plant";
  #at: Point | undefined;

  constructor(
    private readonly hand: Hand,
    private readonly levy: Levy,
  ) {}

  hint(): string {
    return this.hand.host.words.text("campaign.squad.hint", { name: this.levy.name });
  }

  move(at: Point): void {
    this.#at = at;
  }

  release(at: Point): void {
    const { battle } = this.hand;
    if (!isCampaignMap(battle)) return;
    const { sides, squads, figures } = withLevy(battle, this.levy, at);
    this.hand.use(undefined);
    void this.hand.send({ type: "amend", changes: { sides, squads, figures } });
  }

  draw(graphics: Graphics, pixel: number): void {
    const table = this.hand.battle?.table;
    if (table?.squares && this.#at)
      graphics
        .lineStyle(3 * pixel, INK.gold)
        .drawPolygon(squareOutline(squareAt(table, this.#at), table.squares));
  }
}

function withLevy(map: CampaignMap, { name, team, members }: Levy, at: Point): CampaignMap {
  const taken = new Set([...map.sides, ...map.squads, ...map.figures].map(({ id }) => id));
  let number = map.sides.length + 1;
  while (taken.has(`squad${number}`)) number++;
  const id = `squad${number}`;
  const colour = COLOURS[map.sides.length % COLOURS.length] ?? "";
  const side: Side = {
    id,
    name,
    colour,
    team: team ?? id,
    edge: "north",
    deployment: null,
    briefing: "",
    aims: [],
  };
  return withBanner({ ...map, sides: [...map.sides, side] }, { id, name, side: id }, members, at);
}
