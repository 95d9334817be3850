import { describe, expect, it } from "vitest";
import { catalogue, entry, profile, WARDEN } from "./made-up.ts";
import { armyIn, profilesIn, read, said, troopsIn } from "./reading.ts";

describe("a catalogue that leans on its game system", () => {
  const limit = (type) => `<constraints><constraint type="${type}" value="1.0"/></constraints>`;
  const link = (name, target = name) =>
    `<entryLink name="${name}" targetId="${target}" type="selectionEntry"/>`;
  const group = (name, links, inner = "") =>
    `<selectionEntryGroup name="${name}">${inner}<entryLinks>${links.join("")}</entryLinks></selectionEntryGroup>`;
  const groups = (...all) => `<selectionEntryGroups>${all.join("")}</selectionEntryGroups>`;
  const when = (childId, scope = "parent") =>
    `<conditions><condition type="atLeast" value="1" scope="${scope}" childId="${childId}"/></conditions>`;
  const adds = (field, inner = "") =>
    `<modifiers><modifier type="increment" field="${field}" value="1">${inner}</modifier></modifiers>`;
  const warden = (inner, options) => catalogue([entry(profile("Warden", WARDEN, { inner }), options)]);
  const wardenIn = async (text, options = "") =>
    troopsIn(await armyIn(`(2x Warden: ${options})`, await profilesIn(text)))[0];

  it("gives a figure its Wargear, but none of its options or choices", async () => {
    const options = groups(
      group("Wargear", [link("Bow")]),
      group("Wargear", [link("Pike"), link("Lance")], limit("max")),
      group("Options", [link("Spear")]),
    );
    expect((await profilesIn(warden("", options)))[0].wargear).toEqual(["Bow"]);
  });

  it("goes by the limits of what is linked, where the file has them", async () => {
    const text = catalogue([
      entry(
        profile("Warden", WARDEN),
        groups(
          group(
            "Wargear",
            ["Bow", "Pike", "Lad"].map((name) => link(name)),
          ),
        ),
      ),
      `<selectionEntry id="Bow" type="upgrade">${limit("min")}</selectionEntry>`,
      `<selectionEntry id="Pike" type="upgrade"/>`,
      `<selectionEntry id="Lad" type="model">${limit("min")}</selectionEntry>`,
    ]);
    expect((await profilesIn(text))[0].wargear).toEqual(["Bow"]);
  });

  it("counts a shield that is always carried once, with or without a modifier for it", async () => {
    const carried = groups(group("Wargear", [link("Shield")]));
    expect((await wardenIn(warden("", carried))).profile).toMatchObject({ defence: 3, gear: ["shield"] });
    const added = warden(adds("Defence", when("Shield")), carried);
    expect((await wardenIn(added)).profile).toMatchObject({ defence: 4, gear: ["shield"] });
  });

  it("does not mount a figure on wargear that has a profile", async () => {
    const text = catalogue([
      entry(profile("Warden", WARDEN), groups(group("Wargear", [link("Bear shape")]))),
      entry(profile("Bear shape", WARDEN)),
    ]);
    expect((await wardenIn(text)).mount).toBeUndefined();
  });

  it("applies a modifier in a group, and lists one that depends on another figure", async () => {
    const inner = `<modifierGroups><modifierGroup>${when("a1")}${adds("Defence")}</modifierGroup><modifierGroup>${adds("Fight", when("a1", "roster"))}</modifierGroup></modifierGroups>`;
    const text = warden(inner, groups(group("Options", [link("Mail", "a1")])));
    expect((await wardenIn(text, "Mail")).profile).toMatchObject({ defence: 5, fight: 3 });
    expect(said((await read(text)).catalogue.warnings)).toEqual([
      "Warden: an option changes its Fight in a way that is not applied.",
    ]);
  });

  it("gives a shared profile the options of the entry that links to it", async () => {
    const shared = profile("Warden", WARDEN).replace("<profile", '<profile id="p1"');
    const linked = `<infoLinks><infoLink targetId="p1" type="profile">${adds("Defence", when("Mail"))}</infoLink></infoLinks>`;
    const options = groups(group("Wargear", [link("Bow")]), group("Options", [link("Mail")]));
    const text = catalogue([`<selectionEntry name="Warden">${linked}${options}</selectionEntry>`]).replace(
      "</catalogue>",
      `<sharedProfiles>${shared}</sharedProfiles>$&`,
    );
    expect((await wardenIn(text, "Mail")).profile).toMatchObject({ defence: 5, weapons: ["bow"] });
  });

  it("is read however deep its conditions are nested", async () => {
    const deep =
      '<conditionGroups><conditionGroup type="or">'.repeat(60) +
      when("a1") +
      "</conditionGroup></conditionGroups>".repeat(60);
    const { profiles, warnings } = (await read(warden(adds("Defence", deep)))).catalogue;
    expect([profiles[0].stats.defence, warnings.length]).toEqual([4, 1]);
  });
});
