/** Puts a new squad on the map, as a side of its own. */
import type { Graphics } from "pixi.js";
import { withBanner } from "../../rules/colonial/campaign/muster.ts";
import { isCampaignMap } from "../../rules/colonial/campaign/ruleset.ts";
import type { CampaignMap, Member } from "../../rules/colonial/campaign/state.ts";
import type { Point } from "../../rules/geometry/point.ts";
import { squareAt, squareOutline } from "../../rules/geometry/squares.ts";
import { freshId } from "../fresh-id.ts";
import type { Hand } from "../hand.ts";
import type { Tool } from "../hand/tool.ts";
import { newSide } from "../new-battle.ts";
import { INK } from "../overlay/ink.ts";
import type { Words } from "../words.ts";

export interface Levy {
  readonly name: string;
  /** The team that it joins, if not a new one. */
  readonly team: string | undefined;
  readonly members: readonly Member[];
}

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
    const { sides, squads, figures } = withLevy(this.hand.host.words, battle, this.levy, at);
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

function withLevy(words: Words, map: CampaignMap, { name, team, members }: Levy, at: Point): CampaignMap {
  const fresh = newSide(words, map.sides);
  const side = { ...fresh, name, team: team ?? fresh.team };
  const id = freshId("squad", [...map.squads, ...map.figures]);
  return withBanner({ ...map, sides: [...map.sides, side] }, { id, name, side: side.id }, members, at);
}
