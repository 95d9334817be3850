import * as arms from "../../view/art/arms.ts";
import { GOLD, LEATHER, SCARLET, WHITE } from "../../view/art/brush.ts";
import * as dress from "../../view/art/clothing.ts";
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
    behind: dress.KNAPSACK,
    shoulders: dress.CROSS_BELTS,
    head: dress.sunHelmet("#b9ad8c"),
    pose: bothHands(arms.firearm(118)),
  }),
  officer: () => ({
    skin: FAIR,
    coat: SCARLET,
    behind: dress.cloak(NAVY, GOLD),
    shoulders: dress.pauldrons(GOLD),
    head: dress.sunHelmet(GOLD),
    pose: eachHand(arms.SABRE, arms.PISTOL),
  }),
  lancer: () => ({
    skin: FAIR,
    coat: NAVY,
    shoulders: dress.straps(WHITE),
    head: dress.sunHelmet(NAVY),
    pose: eachHand(arms.lance(SCARLET)),
  }),
  zulu: () => ({
    skin: BROWN,
    coat: BROWN,
    shoulders: dress.COW_TAILS,
    head: dress.plume(WHITE, 20) + dress.headband(LEOPARD),
    pose: withShield(arms.spear(56, 80), arms.hideShield(HIDE, WHITE)),
  }),
  induna: () => ({
    skin: BROWN,
    coat: BROWN,
    shoulders: dress.mantle(LEOPARD) + dress.SPOTS,
    head:
      dress.plume(SCARLET, -32) + dress.plume(SCARLET, 32) + dress.plume("#8fa9c4") + dress.headband(LEOPARD),
    pose: withShield(arms.spear(56, 80), arms.hideShield(WHITE, HIDE)),
  }),
  basuto: () => ({
    skin: BROWN,
    coat: "#2f6796",
    shoulders: dress.blanket("#2f6796", WHITE),
    head: dress.STRAW_HAT,
    pose: bothHands(arms.firearm(92)),
  }),
  basutoChief: () => ({
    skin: BROWN,
    coat: "#8e2438",
    behind: dress.cloak(LEOPARD, HIDE),
    shoulders: dress.blanket("#8e2438", GOLD),
    head: dress.STRAW_HAT,
    pose: eachHand(arms.AXE, arms.firearm(66)),
  }),
  arab: (colour) => ({
    skin: OLIVE,
    coat: WHITE,
    shoulders: dress.straps(colour),
    head: dress.turban("#fffdf6", SCARLET),
    pose: bothHands(arms.firearm(122)),
  }),
  arabChief: () => ({
    skin: OLIVE,
    coat: "#1f5c4a",
    sleeves: WHITE,
    behind: dress.cloak("#1f5c4a", GOLD),
    shoulders: dress.straps(GOLD),
    head: dress.turban("#f0b545", SCARLET),
    pose: eachHand(arms.SABRE, arms.PISTOL),
  }),
  hunter: () => ({
    skin: FAIR,
    coat: "#77794a",
    shoulders: dress.BANDOLIER,
    head: dress.slouchHat("#b08a56", LEATHER),
    pose: bothHands(arms.firearm(118)),
  }),
  hunterChief: () => ({
    skin: FAIR,
    coat: "#4a4038",
    behind: dress.cloak(LEATHER, GOLD),
    shoulders: dress.BANDOLIER,
    head: dress.plume(SCARLET, 40) + dress.slouchHat(WHITE, LEOPARD),
    pose: eachHand(arms.firearm(80), arms.PISTOL),
  }),
  mahout: () => ({
    skin: OLIVE,
    coat: WHITE,
    sleeves: OLIVE,
    head: dress.turban("#e2702a", "#e2702a"),
    pose: eachHand(arms.GOAD),
  }),
  villager: () => ({
    skin: BROWN,
    coat: "#c8742f",
    sleeves: BROWN,
    shoulders: dress.straps("#f0d9a0"),
    head: dress.HAIR,
    pose: withShield("", arms.BASKET),
  }),
};

export const art: FigureArt = {
  people: PEOPLE,
  leaders: ["officer", "induna", "basutoChief", "arabChief", "hunterChief"],
};
