import { describe, expect, it } from "vitest";
import { paintEmblem } from "../../../src/view/art/emblem.ts";
import { FIGURE_ARTS, paintCrew, paintFigure, paintRider } from "../../../src/view/art/figure.ts";
import { expectSoundSvg } from "./markup.ts";

const BLUE = "#1234ab";
const HOSTILE = '"/><script>alert(1)</script>';

describe("a miniature", () => {
  it.each(FIGURE_ARTS)("%s is sound SVG on foot, mounted and as crew", (art) => {
    expectSoundSvg(paintFigure(art, BLUE));
    expectSoundSvg(paintRider(art, "horse", BLUE));
    expectSoundSvg(paintCrew(art, BLUE));
  });

  it("looks like no other", () => {
    expect(new Set(FIGURE_ARTS.map((art) => paintFigure(art, BLUE))).size).toBe(FIGURE_ARTS.length);
  });

  it("is the same every time", () => {
    expect(paintFigure("zulu", BLUE)).toBe(paintFigure("zulu", BLUE));
  });

  it("shows its side on its base, which crew do not have", () => {
    expect(paintFigure("soldier", BLUE)).toContain(BLUE);
    expect(paintCrew("soldier", BLUE)).not.toContain(BLUE);
  });

  it("sits on the mount that it is given", () => {
    expect(paintRider("raider", "wolf", BLUE)).not.toBe(paintRider("raider", "horse", BLUE));
  });

  it.each(["", "dragon", "constructor", "__proto__", HOSTILE])("is a pawn when its art is %j", (art) => {
    expect(paintFigure(art, BLUE)).toBe(paintFigure("pawn", BLUE));
    expect(paintRider(art, art, BLUE)).toBe(paintRider("pawn", "pawn", BLUE));
    expect(paintCrew(art, BLUE)).toBe(paintCrew("pawn", BLUE));
  });

  it.each(["", "red", "#123", `${BLUE}\n`, BLUE + HOSTILE, HOSTILE + BLUE])(
    "is grey when its colour is %j",
    (colour) => {
      expect(paintFigure("knight", colour)).toBe(paintFigure("knight", "#8a8a8a"));
      expect(paintRider("knight", "warhorse", colour)).toBe(paintRider("knight", "warhorse", "#8a8a8a"));
      expect(paintCrew("knight", colour)).toBe(paintCrew("knight", "#8a8a8a"));
    },
  );
});

it("the emblem is sound SVG", () => {
  expectSoundSvg(paintEmblem());
});
