import type { Battle } from "../../rules/battle/battle.ts";
import type { Figure } from "../../rules/battle/figure.ts";
import { joinedTo, sideOf } from "../../rules/battle/forces.ts";
import type { FigurePainter } from "./figure.ts";

const portraitCache = new Map<string, string>();

/** A figure as it looks in a battle: in its side's colour, and on its mount if it has one. */
export function paintPortrait(painter: FigurePainter, battle: Battle, figure: Figure): string {
  const { colour } = sideOf(battle, figure.side);
  const mount =
    figure.base === figure.ownBase
      ? undefined
      : joinedTo(battle, figure).find(({ kind }) => kind === "mount");
  const key = `${figure.art} ${mount?.art ?? ""} ${colour}`;
  let svg = portraitCache.get(key);
  if (svg === undefined)
    portraitCache.set(
      key,
      (svg = mount
        ? painter.paintRider(figure.art, mount.art, colour)
        : painter.paintFigure(figure.art, colour)),
    );
  return svg;
}

export function svgDataUrl(svg: string): string {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}
