import { GAMES } from "../../games/index.ts";
import { PAINTER } from "../../games/painter.ts";
import { ANIMALS } from "../../view/art/animals.ts";
import { KIT_ARTS, paintKit } from "../../view/art/kit.ts";
import { paintTable } from "../../view/art/table.ts";
import type { Piece } from "./kit.ts";
import { inSystem } from "./paths.ts";

interface Drawn {
  readonly art: string;
}

/** One file is used for all sides, because the ring in the side's colour is drawn over the token. */
const NEUTRAL = "#8a8a8a";
const PEOPLE = PAINTER.arts.filter((art) => !(art in ANIMALS));
const RIDDEN = ["horse", "warhorse", "mule", "wolf"];

const figureFile = (art: string): string => `art/figures/${art}.svg`;
const kitFile = (art: string): string => `art/kit/${art}.svg`;
const tableFile = (scenario: string): string => `art/tables/${scenario}.svg`;
const riderFile = (art: string, mount: string): string => `art/riders/${art}-${mount}.svg`;

/** Whether `art` is the path of a user's picture, rather than the id of one of our drawings. */
export function isPictureFile(art: string): boolean {
  return /\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(\?.*)?$/i.test(art);
}

/** The picture for a figure's token. */
export function tokenArt({ art }: Drawn, mount?: Drawn): string {
  if (isPictureFile(art)) return art;
  const known = PAINTER.arts.includes(art) ? art : "pawn";
  if (!mount || !PEOPLE.includes(known)) return inSystem(figureFile(known));
  return inSystem(riderFile(known, RIDDEN.includes(mount.art) ? mount.art : "horse"));
}

export function itemArt({ type, entry }: Piece): string {
  return inSystem(kitFile(KIT_ARTS.includes(entry) ? entry : type));
}

export function scenarioArt(scenario: string): string {
  return inSystem(tableFile(scenario));
}

/** Yields the path and SVG of every built-in picture that the functions above can return. */
export function* pictures(): Iterable<[path: string, svg: string]> {
  for (const id of Object.keys(GAMES.scenarios))
    yield [tableFile(id), paintTable(GAMES.openScenario(id).table)];
  for (const art of KIT_ARTS) yield [kitFile(art), paintKit(art)];
  for (const art of PAINTER.arts) yield [figureFile(art), PAINTER.paintFigure(art, NEUTRAL)];
  for (const art of PEOPLE) {
    for (const mount of RIDDEN) yield [riderFile(art, mount), PAINTER.paintRider(art, mount, NEUTRAL)];
  }
}
