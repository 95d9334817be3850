import { sword } from "./arms.ts";
import { GLAZE, GOLD, INK } from "./brush.ts";
import { disc, mirrored, picture, placed } from "./svg.ts";

/** Crossed swords on a round base. */
export function paintEmblem(): string {
  return picture(256, 256, "-128 -128 256 256", [
    `<defs>${GLAZE}</defs>`,
    disc(0, 0, 128, INK),
    disc(0, 0, 123, GOLD),
    disc(0, 0, 109, INK),
    disc(0, 0, 105, "#9c2420"),
    disc(0, 0, 105, "url(#glaze)"),
    mirrored(placed(-46, 46, 225, 1.7, sword(98))),
  ]);
}
