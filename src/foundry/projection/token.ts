import { z } from "zod";
import { Versioned } from "../../formats/versioned.ts";
import { type Figure, isOnTable } from "../../rules/battle/figure.ts";
import { joinedTo } from "../../rules/battle/forces.ts";
import { elevationAt } from "../../rules/geometry/elevation.ts";
import { pointSchema } from "../../rules/geometry/point.ts";
import { tokenArt } from "../data/art.ts";
import { actorGroupsOf } from "./actor.ts";
import { type Flagged, type Flags, flagsOf, readFlag } from "./flags.ts";
import { toScene } from "./frame.ts";
import { embeddedId, type SceneBattle } from "./scene-battle.ts";

const tokenFlag = z.object({
  figure: z.string(),
  /** The exact centre in centimetres, since a token's position is rounded to pixels. */
  at: pointSchema,
  /** JSON, because Foundry merges objects and would keep a removed key. */
  condition: z.string(),
});
export const TOKEN_FLAG = new Versioned("token", tokenFlag);

type TokenFlag = z.infer<typeof tokenFlag>;

export interface TokenSource {
  readonly _id: string;
  readonly name: string;
  readonly actorId: string;
  readonly actorLink: boolean;
  readonly x: number;
  readonly y: number;
  readonly elevation: number;
  readonly width: number;
  readonly height: number;
  readonly shape: number;
  readonly rotation: number;
  readonly hidden: boolean;
  readonly texture: { readonly src: string; readonly scaleX: number; readonly scaleY: number };
  readonly flags: Flags<TokenFlag>;
}

const ELLIPSE = 0;
/** Foundry v13 rounds a token's width to this many grid spaces. */
const WIDTH_STEP = 0.5;

/** A duplicated token has the flag but a different id, and is not a figure. */
export function figureIdOf(token: Flagged & { readonly id: string | null }): string | undefined {
  const figure = readFlag(TOKEN_FLAG, token)?.figure;
  return figure !== undefined && embeddedId(figure) === token.id ? figure : undefined;
}

/** Every figure has a token, even off the table, so that a death or a dismount needs only an update. */
export function tokenSources(sceneBattle: SceneBattle): TokenSource[] {
  return actorGroupsOf(sceneBattle.id, sceneBattle.battle).flatMap(({ actorId, figures }) =>
    figures.map((figure) => tokenSource(sceneBattle, figure, actorId)),
  );
}

function tokenSource({ battle, frame, words }: SceneBattle, figure: Figure, actorId: string): TokenSource {
  const spaces = figure.base / frame.space;
  const width = Math.max(WIDTH_STEP, Math.round(spaces / WIDTH_STEP) * WIDTH_STEP);
  const half = (width * frame.space * frame.pixelsPerCm) / 2;
  const centre = toScene(frame, figure.at);
  const mount = joinedTo(battle, figure).find(({ kind }) => kind === "mount");
  return {
    _id: embeddedId(figure.id),
    name: words.name(figure).trim(),
    actorId,
    actorLink: false,
    x: Math.round(centre.x - half),
    y: Math.round(centre.y - half),
    elevation: Math.round(elevationAt(battle.table, figure.at) * 10) / 10,
    width,
    height: width,
    shape: ELLIPSE,
    rotation: figure.facing % 360,
    hidden: !isOnTable(figure),
    texture: { src: tokenArt(figure, mount), scaleX: spaces / width, scaleY: spaces / width },
    flags: flagsOf(TOKEN_FLAG, {
      figure: figure.id,
      at: figure.at,
      condition: JSON.stringify(figure.condition),
    }),
  };
}
