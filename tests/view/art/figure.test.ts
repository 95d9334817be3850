import { describe, expect, it } from "vitest";
import { PAINTER } from "../../../src/games/painter.ts";
import { paintEmblem } from "../../../src/view/art/emblem.ts";
import { expectSoundSvg } from "./markup.ts";

const BLUE = "#1234ab";
const HOSTILE = '"/><script>alert(1)</script>';

describe("a miniature", () => {
  it.each(PAINTER.arts)("%s is sound SVG on foot, mounted and as crew", (art) => {
    expectSoundSvg(PAINTER.paintFigure(art, BLUE));
    expectSoundSvg(PAINTER.paintRider(art, "horse", BLUE));
    expectSoundSvg(PAINTER.paintCrew(art, BLUE));
  });

  it("looks like no other", () => {
    expect(new Set(PAINTER.arts.map((art) => PAINTER.paintFigure(art, BLUE))).size).toBe(PAINTER.arts.length);
  });

  it("is the same every time", () => {
    expect(PAINTER.paintFigure("zulu", BLUE)).toBe(PAINTER.paintFigure("zulu", BLUE));
  });

  it("shows its side on its base, which crew do not have", () => {
    expect(PAINTER.paintFigure("soldier", BLUE)).toContain(BLUE);
    expect(PAINTER.paintCrew("soldier", BLUE)).not.toContain(BLUE);
  });

  it("sits on the mount that it is given", () => {
    expect(PAINTER.paintRider("raider", "wolf", BLUE)).not.toBe(PAINTER.paintRider("raider", "horse", BLUE));
  });

  it.each(["", "dragon", "constructor", "__proto__", HOSTILE])("is a pawn when its art is %j", (art) => {
    expect(PAINTER.paintFigure(art, BLUE)).toBe(PAINTER.paintFigure("pawn", BLUE));
    expect(PAINTER.paintRider(art, art, BLUE)).toBe(PAINTER.paintRider("pawn", "pawn", BLUE));
    expect(PAINTER.paintCrew(art, BLUE)).toBe(PAINTER.paintCrew("pawn", BLUE));
  });

  it.each(["", "red", "#123", `${BLUE}\n`, BLUE + HOSTILE, HOSTILE + BLUE])(
    "is grey when its colour is %j",
    (colour) => {
      expect(PAINTER.paintFigure("knight", colour)).toBe(PAINTER.paintFigure("knight", "#8a8a8a"));
      expect(PAINTER.paintRider("knight", "warhorse", colour)).toBe(
        PAINTER.paintRider("knight", "warhorse", "#8a8a8a"),
      );
      expect(PAINTER.paintCrew("knight", colour)).toBe(PAINTER.paintCrew("knight", "#8a8a8a"));
    },
  );
});

it("the emblem is sound SVG", () => {
  expectSoundSvg(paintEmblem());
});
