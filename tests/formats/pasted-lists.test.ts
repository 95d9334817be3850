import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { pointsOf } from "../../src/formats/armies/army.ts";
import { BOOK, musterOf } from "./kept-profiles.ts";
import { armyIn, refusalOf, said } from "./reading.ts";

const TWO_WARBANDS = [
  ["1 Thane Orla* shield", "4 Dyke Guard spear"],
  ["1 Wat Sedge* bow", "2 Man of the Weir shield spear"],
];
const RULER = "-".repeat(40);

describe("a pasted list", () => {
  it.each([
    [
      "headings and w/",
      "Warband 1:\nThane Orla w/ Shield (Leader)\n4x Dyke Guard w/ Spear\nWarband 2:\nWat Sedge w/Bow\n2 x Man of the Weir w/ Shield & Spear",
    ],
    [
      "bullets, brackets and plurals",
      "Thane Orla (shield)\n- 4 Dyke Guards (spear)\n\nWat Sedge with a bow\n- 2 Men of the Weir (shields, spears)",
    ],
    [
      "numbered lines, late counts and prices",
      "1. Thane Orla, shield - 80pts\n2. Dyke Guards x4 with spears - 32 pts\n3) Wat Sedge + bow (45)\n4) Man of the Weir w/ shield/spear x2 = 18",
    ],
    [
      "counts in brackets",
      "Warband 1 - Thane Orla\nThane Orla, shield\nDyke Guards w/ spear (4)\nWarband 2\nWat Sedge, bow\n(2) Men of the Weir, shield, spear",
    ],
    [
      "a table",
      "| Thane Orla | shield | 80 |\n| 4x Dyke Guard | spear | 32 |\nWat Sedge\tbow\t45\n2\tMan of the Weir\tshield, spear\t18",
    ],
    [
      "Markdown",
      "# Weir watch\n## Warband one\n**Thane Orla** - *shield*\n* 4× Dyke Guard: spear\n## Second warband\n__Wat Sedge__ [bow]\n* 2× Man of the Weir: shield and spear",
    ],
    [
      "BBCode",
      "[b][u]WB1[/u][/b]\n[color=red]Thane Orla[/color] w/ shield\n[list]\n[*]4 Dyke Guards w/ spears\n[/list]\n[b]WB2[/b]\nWat Sedge w/ bow\n[*]2 Men of the Weir w/ shield + spear",
    ],
    [
      "a warband on each line",
      "Warband 1: Thane Orla with shield, 4 Dyke Guards with spears\nWarband 2 - Wat Sedge with bow and 2 Men of the Weir with shield, spear",
    ],
    [
      "Italian",
      "Banda 1 (112 punti)\nThane Orla con scudo - 80 punti\n4 Dyke Guard con lance\nBanda 2\nWat Sedge con arco\n2 Man of the Weir con scudi e lancia\nTotale: 175 punti",
    ],
    [
      "Spanish",
      "Partida 1\nThane Orla con escudo (80 puntos)\n4 Dyke Guards con lanzas\nPartida 2\nWat Sedge con arco\n2 Man of the Weir con escudo y lanza",
    ],
    [
      "the oldest List Builder's text",
      `| Total Points: 175 | Total Units: 8 | Break Point: 4 |\n\nAlliance Level: Historical\n${RULER}\nWarband 1 (112 points)\n  Thane Orla *LEADER* (80 points)\n    - Shield\n  4x Dyke Guard (32 points)\n    - Spear\n${RULER}\nWarband 2 (63 points)\n  Wat Sedge (45 points)\n    - Bow\n  2x Man of the Weir (18 points)\n    - Shield\n    - Spear`,
    ],
    [
      "the List Builder's unit totals",
      `Weir watch\n${RULER}\n| Points: 175 | Units: 8 |\n| Bows: 1 | Might/Will/Fate: 4 / 2 / 2 |\n${RULER}\nThane Orla (80 points)\n~ Shield\n4x Dyke Guard (32 points)\n~ Spear\nWat Sedge (45 points)\n~ Bow\n2x Man of the Weir (18 points)\n~ Shield and spear\n${RULER}\nCreated with a list builder\nhttps://example.org/`,
    ],
    [
      "BattleScribe's summary",
      "++ Army (Weir) [175pts] ++\n\n+ Hero of Valour +\n\nThane Orla [112pts]\n. Warband\n. . Dyke Guard [32pts]\n. . . 4x Guard w/ Spear: 4x Spear\n. Thane Orla: Shield, Leader\n\nWat Sedge [45pts]: Bow\n. Categories: Hero, Infantry\n. 2x Man of the Weir [18pts]: 2x Shield, 2x Spear\n\n++ Total: [175pts] ++",
    ],
    [
      "New Recruit's summary",
      "Weir - Watch - [175 pts]\n\n# ++ Army ++ [175 pts]\n## Heroes [175 pts]\nThane Orla [80 pts]: Shield\n• 4x Dyke Guard [32 pts]: Spear\nWat Sedge [45 pts]: Bow\n• 2x Man of the Weir [18 pts]: Shield, Spear",
    ],
  ])("is read from %s", async (_, text) => {
    expect(musterOf(await armyIn(text, BOOK))).toEqual(TWO_WARBANDS);
    // With no profiles kept, only the names may differ.
    const shape = (muster) =>
      muster.map((squad) =>
        squad.map((each) => each.replace(/ \p{Lu}[^*]*?(?=\*| (shield|spear|bow)|$)/u, "")),
      );
    expect(shape(musterOf(await armyIn(text)))).toEqual(shape(TWO_WARBANDS));
  });

  it("gives a section that is no part of the army one note, whatever it names", async () => {
    const army = await armyIn(
      "Warband 1 (112 points)\nThane Orla *GENERAL* (80 points)\n4x Dyke Guard (32 points)\n\n===== Army Bonuses =====\n\n--- The Weir ---\n~ Wat Sedge, bow and pony\n*Wat Sedge*\n2 Dyke Guards may stand behind him with a spear.",
      BOOK,
    );
    expect([musterOf(army), pointsOf(army)]).toEqual([[["1 Thane Orla*", "4 Dyke Guard"]], 112]);
    expect(said(army.warnings)).toEqual(["Lines 5 to 10: “Army Bonuses” has no figures, and is left out."]);
  });

  it.each([
    "Dyke Guards with bows cost 1 point more.",
    "~ Wat Sedge, with a pony, for 10 points",
    "Thane Orla's warband takes 2x Man of the Weir.",
    "Bow limit for the guard: 50%",
  ])("stays in a builder's section past %j", async (rule) => {
    const text = `Thane Orla (80 points)\n===== Army Bonuses =====\n${rule}\nWat Sedge\n~ Shield`;
    const army = await armyIn(text, BOOK);
    expect([musterOf(army), army.warnings.length]).toEqual([[["1 Thane Orla*"]], 1]);
  });

  it("reads past colour codes, and past words after a line's brackets", async () => {
    const army = await armyIn("\u001b[32m(Thane Orla: )\u001b[0m\n(9x Dyke Guard: Spear) painted", BOOK);
    expect(musterOf(army)).toEqual([["1 Thane Orla*", "9 Dyke Guard spear"]]);
  });

  it.each([
    "Warband 1 (Thane Orla)\n4 Dyke Guards",
    "Warband 1 (led by Thane Orla)\n4xdyke guards",
    "Thane Orla's warband\n4 Dyke Guards w/ no shields",
    "Warband 1\n4 Dyke Guards without spears\nWarband 1 has no bows\nThane Orla",
    "[20:15] Ann: Thane Orla\n[20:15] Ann: 4x Dyke Guard",
    "⚔️ Thane Orla\n🛡 Four Dyke Guards",
    "Thane Orla\n  Sword\n  Lucky stone\n4 Dyke Guards",
  ])("finds one hero and four guards in %j", async (text) => {
    expect(musterOf(await armyIn(text, BOOK))).toEqual([["1 Thane Orla*", "4 Dyke Guard"]]);
  });

  it("takes an animal with options of its own for a figure, and not for the mount of the one above", async () => {
    expect(musterOf(await armyIn("Thane Orla\nOx with Goadsman", BOOK))).toEqual([
      ["1 Thane Orla*", "1 Ox", "1 Goadsman"],
    ]);
  });

  it("shares out a line whose figures are armed in several ways", async () => {
    expect(musterOf(await armyIn("9 Dyke Guards (4 with spears, 3 with shield and bow)", BOOK))).toEqual([
      ["2 Dyke Guard", "4 Dyke Guard spear", "3 Dyke Guard bow shield"],
    ]);
  });

  it("makes no figure of a title or of the talk around it", async () => {
    const text =
      "Hi all, what do you think of this?\nWeir watch - 300 points\n\nWeirfolk\nGrim Osk (60)\n4 Dyke Guards (32)\n\nI might add 2 more with bows.\nI still have 20 points\nThanks";
    expect(musterOf(await armyIn(text, BOOK))).toEqual([["1 Grim Osk*", "4 Dyke Guard"]]);
  });

  it.each([
    "Shopping\n- 2 eggs\n- 3 Lemons\n- Milk",
    "Agenda:\n1. Welcome\n2. Fees\nNote: bring dice",
    "Thane Orla was seen with a bow.\n4 of us watched her go.",
    "Group 1\nAnn\nBob",
  ])("is not found in prose: %j", async (text) => {
    expect(await refusalOf(text)).toMatch(/not an army list/);
  });

  it("gives the same figures however each line is dressed", async () => {
    const follower = fc.record({
      count: fc.integer({ min: 2, max: 30 }),
      name: fc.constantFrom("Dyke Guard", "Man of the Weir"),
      kit: fc.constantFrom("bow", "spear", "shield"),
      bullet: fc.constantFrom("", "- ", "-", "  * ", "• ", "3. ", "> ", "\t"),
      counted: fc.constantFrom("#x @", "# x @", "# @", "@ x#", "x# @", "@ (x#)", "#X @", "**#x @**"),
      armed: fc.constantFrom(" w/ %", " with %s", " (%)", ": %", ", %", " - %", " [%]", "\n~ %", " %"),
      price: fc.constantFrom("", " - 48pts", " (48 points)", " [48 pts]", " = 48", " @ 8 pts each"),
    });
    const lineOf = ({ count, name, kit, bullet, counted, armed, price }) => {
      const [same, next = ""] = armed
        .replace("%", kit)
        .split(/(?=\n)/)
        .toSpliced(0, 0, ...(armed[0] === "\n" ? [""] : []));
      return bullet + counted.replace("#", count).replace("@", name) + same + price + next;
    };
    await fc.assert(
      fc.asyncProperty(fc.array(follower, { minLength: 1, maxLength: 4 }), async (all) => {
        expect(musterOf(await armyIn(["Thane Orla", ...all.map(lineOf)].join("\n"), BOOK))).toEqual([
          ["1 Thane Orla*", ...all.map(({ count, name, kit }) => `${count} ${name} ${kit}`)],
        ]);
      }),
      { seed: 25, numRuns: 150 },
    );
  });
});
