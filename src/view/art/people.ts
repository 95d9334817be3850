import * as arms from "./arms.ts";
import { GOLD, IRON, LEATHER, SCARLET, STEEL, WHITE } from "./brush.ts";
import * as dress from "./dress.ts";
import { aiming, bothHands, eachHand, type Person, withShield } from "./person.ts";

const FAIR = "#eab98f";
const OLIVE = "#c48f5e";
const BROWN = "#8a5634";
const HIDE = "#2b2420";
const FUR = "#8b7358";
const NAVY = "#27396b";
const LEOPARD = "#e0a945";
const FOREST = "#47703a";
const TROLL = "#76897a";

/** Each is given its side's colour, to wear where no uniform or custom says otherwise. */
type Cast = Readonly<Record<string, (colour: string) => Person>>;

export const COLONIAL = {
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
} satisfies Cast;

function inLivery(colour: string, head: string, pose: Person["pose"]): Person {
  return { skin: FAIR, coat: colour, sleeves: "#9aa3ab", shoulders: dress.pauldrons(STEEL), head, pose };
}

function inFurs(head: string, pose: Person["pose"]): Person {
  return { skin: FAIR, coat: LEATHER, sleeves: "#4b4541", shoulders: dress.mantle(FUR), head, pose };
}

export const HEROIC = {
  swordsman: (colour) =>
    inLivery(colour, dress.HELM, withShield(arms.sword(80), arms.kiteShield(colour, WHITE))),
  spearman: (colour) =>
    inLivery(colour, dress.HELM, withShield(arms.spear(70, 86), arms.roundShield(colour, STEEL))),
  pikeman: (colour) => inLivery(colour, dress.KETTLE_HAT, bothHands(arms.spear(72, 126))),
  archer: (colour) => ({
    skin: FAIR,
    coat: colour,
    sleeves: FOREST,
    behind: arms.QUIVER,
    head: dress.hood(FOREST),
    pose: aiming(arms.BOW),
  }),
  crossbowman: (colour) => inLivery(colour, dress.KETTLE_HAT, aiming(arms.CROSSBOW)),
  axeman: (colour) => inLivery(colour, dress.HELM, bothHands(arms.GREAT_AXE)),
  knight: (colour) =>
    inLivery(
      STEEL,
      dress.HELM + dress.plume(colour),
      withShield(arms.lance(colour), arms.kiteShield(colour, GOLD)),
    ),
  bannerman: (colour) => ({
    ...inLivery(colour, dress.HELM, eachHand("", arms.sword(60))),
    standard: arms.flag(colour),
  }),
  captain: (colour) => ({
    ...inLivery(
      STEEL,
      dress.HELM + dress.plume(WHITE),
      withShield(arms.sword(82), arms.kiteShield(colour, GOLD)),
    ),
    behind: dress.cloak(colour, GOLD),
    shoulders: dress.pauldrons(GOLD),
  }),
  champion: (colour) => ({
    ...inLivery(STEEL, dress.CROWN, bothHands(arms.sword(120))),
    behind: dress.cloak(colour, WHITE),
    shoulders: dress.pauldrons(GOLD),
  }),
  wizard: () => ({
    skin: FAIR,
    coat: "#54479b",
    behind: dress.cloak("#3d3378", GOLD),
    head: dress.pointedHat("#6558b8"),
    pose: eachHand(arms.staff("#6fe0ff")),
  }),
  raider: (colour) => inFurs(dress.IRON_CAP, withShield(arms.AXE, arms.roundShield(colour, HIDE))),
  raiderArcher: () => ({ ...inFurs(dress.hood("#4b4541"), aiming(arms.BOW)), behind: arms.QUIVER }),
  raiderSpear: () => inFurs(dress.IRON_CAP, bothHands(arms.spear(56, 122))),
  warlord: (colour) => ({
    ...inFurs(dress.horns(WHITE) + dress.IRON_CAP, bothHands(arms.GREAT_AXE)),
    behind: dress.cloak(colour, HIDE),
    shoulders: dress.mantle(HIDE) + dress.pauldrons(IRON),
  }),
  shaman: () => ({
    ...inFurs(dress.ANTLERS + dress.headband(SCARLET), eachHand(arms.staff("#a6ef62"))),
    behind: dress.cloak("#3c4a34", FUR),
  }),
  brute: () => ({
    skin: TROLL,
    size: 1.26,
    coat: TROLL,
    behind: dress.HUMP,
    shoulders: dress.pauldrons("#5b6b60"),
    head: dress.TROLL_HEAD,
    pose: eachHand(arms.CLUB),
  }),
  pawn: (colour) => ({ skin: WHITE, coat: colour, head: dress.BARE_HEAD, pose: eachHand("") }),
} satisfies Cast;
