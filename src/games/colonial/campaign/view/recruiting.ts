/** Puts a new squad on the map, as a side of its own. */
import type { Graphics } from "pixi.js";
import { withBanner } from "../rules/muster.ts";
import { isCampaignMap } from "../rules/ruleset.ts";
import type { CampaignMap, Member } from "../rules/state.ts";
import type { Point } from "../../../../rules/geometry/point.ts";
import { squareAt, squareOutline } from "../../../../rules/geometry/squares.ts";
import { randomId } from "../../../../view/ids.ts";
import type { Session } from "../../../../view/session/session.ts";
import type { Tool } from "../../../../view/session/pointer/tool.ts";
import { newSide } from "../../../../view/editors/new-battle.ts";
import { INK } from "../../../../view/overlay/ink.ts";
import type { Words } from "../../../../view/language/words.ts";

export interface NewSquad {
  readonly name: string;
  /** The team that it joins, if not a new one. */
  readonly team: string | undefined;
  readonly members: readonly Member[];
}

/** The next click on the map places the squad's banner. */
export class BannerPlacer implements Tool {
  readonly id = "plant";
  #at: Point | undefined;

  constructor(
    private readonly session: Session,
    private readonly squad: NewSquad,
  ) {}

  hint(): string {
    return this.session.host.words.text("campaign.squad.hint", { name: this.squad.name });
  }

  move(at: Point): void {
    this.#at = at;
  }

  release(at: Point): void {
    const { session, squad } = this;
    session.pointer.useTool(undefined);
    void session.sender.edit((battle) =>
      isCampaignMap(battle) ? withNewSquad(session.host.words, battle, squad, at) : {},
    );
  }

  draw(graphics: Graphics, pixel: number): void {
    const table = this.session.battle?.table;
    if (table?.squares && this.#at)
      graphics
        .lineStyle(3 * pixel, INK.gold)
        .drawPolygon(squareOutline(squareAt(table, this.#at), table.squares));
  }
}

function withNewSquad(
  words: Words,
  map: CampaignMap,
  { name, team, members }: NewSquad,
  at: Point,
): CampaignMap {
  const fresh = newSide(words, map.sides);
  const side = { ...fresh, name, team: team ?? fresh.team };
  const id = randomId("squad");
  return withBanner({ ...map, sides: [...map.sides, side] }, { id, name, side: side.id }, members, at);
}
