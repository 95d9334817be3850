import * as arms from "../../view/art/arms.ts";
import { GOLD, LEATHER, SCARLET, WHITE } from "../../view/art/brush.ts";
import * as clothing from "../../view/art/clothing.ts";
import { bothHands, eachHand, type FigureArt, withShield } from "../../view/art/person.ts";

const FAIR = "#eab98f";
const OLIVE = "#c48f5e";
const BROWN = "#8a5634";
const HIDE = "#2b2420";
const NAVY = "#27396b";
const LEOPARD = "#e0a945";

const PEOPLE: FigureArt["people"] = {
  soldier: () => ({
    skin: FAIR,
    coat: SCARLET,
    behind: clothing.KNAPSACK,
    shoulders: clothing.CROSS_BELTS,
    head: clothing.sunHelmet("#b9ad8c"),
    pose: bothHands(arms.firearm(118)),
  }),
  officer: () => ({
    skin: FAIR,
    coat: SCARLET,
    behind: clothing.cloak(NAVY, GOLD),
    shoulders: clothing.pauldrons(GOLD),
    head: clothing.sunHelmet(GOLD),
    pose: eachHand(arms.SABRE, arms.PISTOL),
  }),
  lancer: () => ({
    skin: FAIR,
    coat: NAVY,
    shoulders: clothing.straps(WHITE),
    head: clothing.sunHelmet(NAVY),
    pose: eachHand(arms.lance(SCARLET)),
  }),
  zulu: () => ({
    skin: BROWN,
    coat: BROWN,
    shoulders: clothing.COW_TAILS,
    head: clothing.plume(WHITE, 20) + clothing.headband(LEOPARD),
    pose: withShield(arms.spear(56, 80), arms.hideShield(HIDE, WHITE)),
  }),
  induna: () => ({
    skin: BROWN,
    coat: BROWN,
    shoulders: clothing.mantle(LEOPARD) + clothing.SPOTS,
    head:
      clothing.plume(SCARLET, -32) +
      clothing.plume(SCARLET, 32) +
      clothing.plume("#8fa9c4") +
      clothing.headband(LEOPARD),
    pose: withShield(arms.spear(56, 80), arms.hideShield(WHITE, HIDE)),
  }),
  basuto: () => ({
    skin: BROWN,
    coat: "#2f6796",
    shoulders: clothing.blanket("#2f6796", WHITE),
    head: clothing.STRAW_HAT,
    pose: bothHands(arms.firearm(92)),
  }),
  basutoChief: () => ({
    skin: BROWN,
    coat: "#8e2438",
    behind: clothing.cloak(LEOPARD, HIDE),
    shoulders: clothing.blanket("#8e2438", GOLD),
    head: clothing.STRAW_HAT,
    pose: eachHand(arms.AXE, arms.firearm(66)),
  }),
  arab: (colour) => ({
    skin: OLIVE,
    coat: WHITE,
    shoulders: clothing.straps(colour),
    head: clothing.turban("#fffdf6", SCARLET),
    pose: bothHands(arms.firearm(122)),
  }),
  arabChief: () => ({
    skin: OLIVE,
    coat: "#1f5c4a",
    sleeves: WHITE,
    behind: clothing.cloak("#1f5c4a", GOLD),
    shoulders: clothing.straps(GOLD),
    head: clothing.turban("#f0b545", SCARLET),
    pose: eachHand(arms.SABRE, arms.PISTOL),
  }),
  hunter: () => ({
    skin: FAIR,
    coat: "#77794a",
    shoulders: clothing.BANDOLIER,
    head: clothing.slouchHat("#b08a56", LEATHER),
    pose: bothHands(arms.firearm(118)),
  }),
  hunterChief: () => ({
    skin: FAIR,
    coat: "#4a4038",
    behind: clothing.cloak(LEATHER, GOLD),
    shoulders: clothing.BANDOLIER,
    head: clothing.plume(SCARLET, 40) + clothing.slouchHat(WHITE, LEOPARD),
    pose: eachHand(arms.firearm(80), arms.PISTOL),
  }),
  mahout: () => ({
    skin: OLIVE,
    coat: WHITE,
    sleeves: OLIVE,
    head: clothing.turban("#e2702a", "#e2702a"),
    pose: eachHand(arms.GOAD),
  }),
  villager: () => ({
    skin: BROWN,
    coat: "#c8742f",
    sleeves: BROWN,
    shoulders: clothing.straps("#f0d9a0"),
    head: clothing.HAIR,
    pose: withShield("", arms.BASKET),
  }),
};

export const art: FigureArt = {
  people: PEOPLE,
  leaders: ["officer", "induna", "basutoChief", "arabChief", "hunterChief"],
};
