import { describe, expect, it } from "vitest";
import { namesOf, wordsFrom } from "../../src/view/language/words.ts";

const file = { SCARAMUCCIA: { hit: "{figure} hits {target}", list: "{all}", troop: { scout: "Scout" } } };
const [english, italian] = ["en", "it"].map((language) => wordsFrom(language, file));

describe("phrases", () => {
  it("name figures, squads and sides by id, and fall back on the id", () => {
    const cast = namesOf({
      figures: [{ id: "a", name: "@troop.scout", number: 2, rules: [] }],
      squads: [{ id: "a", name: "Picket" }],
      sides: [{ id: "a", name: "Red" }],
    });
    const all = [{ figure: "a" }, { squad: "a" }, { side: "a" }, { figure: "lost" }];
    expect(english.text("list", { all }, cast)).toBe("Scout 2, Picket, Red, and lost");
  });

  it("hold other phrases, numbers and chances, in the reader's language", () => {
    const all = [{ key: "troop.scout" }, 2.5, { chance: 0.125 }];
    expect(italian.text("list", { all })).toBe("Scout, 2,5 e 12,5%");
  });

  it("show a missing key or blank as it is", () => {
    expect(english.text("troop")).toBe("SCARAMUCCIA.troop");
    expect(english.text("hit", { figure: "Ann" })).toBe("Ann hits {target}");
  });

  it.each(["{target}", "$& $1", "@home", "@constructor.name", "@hit.0"])(
    "leave the name %j as typed",
    (name) => {
      expect(english.text("hit", { figure: name, target: "Bob" })).toBe(`${name} hits Bob`);
    },
  );
});

describe("a counted phrase", () => {
  const counted = {
    SCARAMUCCIA: {
      moves: "{moves, plural, one {# move} other {# moves}}",
      hits: "{figure} takes {hits, plural, =0 {no hits} one {# hit} other {# hits}} in {moves, plural, one {# move} other {# moves}}",
      due: "{sides, plural, one {Mueve {sides}} other {Mueven {sides}}}",
    },
  };

  it.each([
    ["en", 0, "0 moves"],
    ["en", 1, "1 move"],
    ["en", 0.1 * 3 + 0.7 - 1e-12, "1 move"],
    ["en", 2, "2 moves"],
    ["it", 1.5, "1,5 moves"],
    ["es", 1_000_000, "1000000 moves"],
  ])("in %s takes the form that %d calls for", (language, moves, text) => {
    expect(wordsFrom(language, counted).text("moves", { moves })).toBe(text);
  });

  it("agrees with each of its counts, and may have a form for an exact one", () => {
    const say = (hits, moves) => wordsFrom("en", counted).text("hits", { figure: "#1", hits, moves });
    expect([say(0, 1), say(1, 2)]).toEqual(["#1 takes no hits in 1 move", "#1 takes 1 hit in 2 moves"]);
  });

  it("agrees with the length of a list", () => {
    const say = (...sides) => wordsFrom("es", counted).text("due", { sides });
    expect([say("Rojo"), say("Rojo", "Azul")]).toEqual(["Mueve Rojo", "Mueven Rojo y Azul"]);
  });
});

describe("numbers", () => {
  it.each([
    [12, "12"],
    [12.0000001, "12"],
    [-1e-9, "0"],
    [0.25, "0.25"],
    [7.456, "7.46"],
    [12.001, "12.01"],
    [12.03, "12.03"],
    [1.999, "1.99"],
    [1.95, "1.95"],
    [1200, "1200"],
  ])("%d reads %s, and as a whole number only if it is one", (value, text) => {
    expect(english.number(value)).toBe(text);
  });

  it("carry their sign as modifiers", () => {
    expect([2, 0, -1].map((value) => english.signed(value))).toEqual(["+2", "0", "−1"]);
  });

  it.each([
    [0, "0%"],
    [1 / 7776, "<0.1%"],
    [1 / 3, "33.3%"],
    [7775 / 7776, ">99.9%"],
    [1 - 1e-15, "100%"],
  ])("a chance of %d reads %s, and as certain only if it is", (chance, text) => {
    expect(english.percent(chance)).toBe(text);
  });
});
