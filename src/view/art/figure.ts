import { ANIMALS } from "./animals.ts";
import { flag } from "./arms.ts";
import { GLAZE, GOLD, INK, LEATHER, rod, WHITE } from "./brush.ts";
import { BARE_HEAD } from "./clothing.ts";
import { drawPerson, eachHand, type FigureArt, type Person } from "./person.ts";
import { disc, group, line, mirrored, picture, placed, ring, shape, star } from "./svg.ts";

type Drawing = (colour: string) => string;

const pawn = (colour: string): Person => ({ skin: WHITE, coat: colour, head: BARE_HEAD, pose: eachHand("") });

const FALLBACK_COLOUR = "#8a8a8a";
const CAST_SHADOW =
  '<filter id="cast" filterUnits="userSpaceOnUse" x="-128" y="-128" width="256" height="256"><feDropShadow dx="4" dy="6" stdDeviation="3" flood-opacity=".45"/></filter>';

/** Paints figures, using the drawings that the games supply. */
export class FigurePainter {
  /** The id of every drawing. */
  readonly arts: readonly string[];
  readonly #drawings: ReadonlyMap<string, Drawing>;
  readonly #leaders: ReadonlySet<string>;

  constructor(sets: readonly FigureArt[]) {
    this.#drawings = new Map<string, Drawing>([
      ...[...sets.flatMap(({ people }) => Object.entries(people)), ["pawn", pawn] as const].map(
        ([art, person]): [string, Drawing] => [art, (colour) => drawPerson(person(colour))],
      ),
      ...Object.entries(ANIMALS),
      ["banner", (colour) => placed(-54, 42, 0, 1.2, flag(colour))],
    ]);
    this.#leaders = new Set(sets.flatMap(({ leaders }) => leaders));
    this.arts = [...this.#drawings.keys()];
  }

  /**
   * Paints a miniature on its base, facing south. An unknown `art` becomes a pawn, and a colour that is not
   * #rrggbb becomes grey.
   */
  paintFigure(art: string, colour: string): string {
    return miniature(this.base(art, validColour(colour)), this.draw(art, validColour(colour)));
  }

  paintRider(art: string, mountArt: string, colour: string): string {
    // A photo of a rider already includes the mount.
    if (isPhoto(art)) return this.paintFigure(art, colour);
    const paint = validColour(colour);
    const legs = mirrored(rod("M22 -18L44 10", LEATHER, 13));
    return miniature(
      this.base(art, paint),
      this.draw(mountArt, paint) + legs + placed(0, -14, 0, 0.76, this.draw(art, paint)),
    );
  }

  /** A figure with no base, to lay on an elephant. */
  paintCrew(art: string, colour: string): string {
    return miniature("", this.draw(art, validColour(colour)));
  }

  private draw(art: string, colour: string): string {
    if (isPhoto(art))
      return `<clipPath id="crop"><circle r="106"/></clipPath><image href="${art}" x="-106" y="-106" width="212" height="212" clip-path="url(#crop)"/>`;
    return this.#drawings.get(art)?.(colour) ?? drawPerson(pawn(colour));
  }

  /** A leader's base has a golden star, which can be seen even when the figure is too small to recognise. */
  private base(art: string, colour: string): string {
    const top = this.#leaders.has(art)
      ? disc(0, 0, 104, INK) + shape(star(12, 113, 88), GOLD) + disc(0, 0, 80, "#ffe58a")
      : disc(0, 0, 104, "#e8dfc0") + disc(0, 0, 104, colour, 0.16) + line(ring(104), INK, 3, 0.7);
    return [
      disc(0, 0, 128, INK),
      disc(0, 0, 125, colour),
      line("M-114 -20A116 116 0 0 1 20 -114", "#fff", 6, 0.25),
      line("M114 20A116 116 0 0 1 -20 114", "#000", 9, 0.16),
      top,
    ].join("");
  }
}

function validColour(colour: string): string {
  return /^#[0-9a-f]{6}$/i.test(colour) ? colour : FALLBACK_COLOUR;
}

/** The check is strict because a photo's URL is put into markup unescaped. */
export function isPhoto(art: string): boolean {
  return /^data:image\/(jpeg|png|webp);base64,[\w+/=]+$/.test(art);
}

function miniature(stand: string, figure: string): string {
  return picture(256, 256, "-128 -128 256 256", [
    `<defs>${GLAZE}${CAST_SHADOW}</defs>`,
    stand,
    group('filter="url(#cast)"', figure),
  ]);
}
