import { between, type Point } from "../../rules/geometry/point.ts";
import { ball, egg, LEATHER, rod, solid } from "./brush.ts";
import { placed, svg } from "./svg.ts";

/** Where the hands are. A figure faces south, so its right hand is to the west. */
export interface Pose {
  readonly right: Point;
  readonly left: Point;
  /** What is in the hands. */
  readonly held: string;
  readonly shield?: string;
}

export interface Person {
  readonly skin: string;
  readonly coat: string;
  readonly sleeves?: string;
  readonly behind?: string;
  readonly shoulders?: string;
  readonly head: string;
  readonly pose: Pose;
  /** A flag that flies from the right hand, above everything else. */
  readonly standard?: string;
  readonly size?: number;
}

/** A game's drawings of people, keyed by a figure's `art`. */
export interface FigureArt {
  /** Each takes its side's colour, for the clothes that have no fixed colour. */
  readonly people: Readonly<Record<string, (colour: string) => Person>>;
  readonly leaders: readonly string[];
}

/** A long weapon held across the body in both hands. */
export function bothHands(weapon: string): Pose {
  return { right: { x: -34, y: 32 }, left: { x: 20, y: 49 }, held: placed(-34, 32, -72, 1, weapon) };
}

export function aiming(weapon: string): Pose {
  return { right: { x: -10, y: 30 }, left: { x: 4, y: 56 }, held: placed(0, 46, 0, 1, weapon) };
}

export function eachHand(right: string, left = ""): Pose {
  const held = placed(-62, 16, -17, 1, right) + placed(54, 28, 17, 1, left);
  return { right: { x: -62, y: 16 }, left: { x: 54, y: 28 }, held };
}

export function withShield(weapon: string, shield: string): Pose {
  return { ...eachHand(weapon), shield: placed(48, 34, 24, 1, shield) };
}

export function drawPerson(person: Person): string {
  const {
    skin,
    coat,
    sleeves = coat,
    behind = "",
    shoulders = "",
    standard = "",
    size = 1.14,
    head,
    pose,
  } = person;
  const parts = [
    egg(20, 30, 12, 20, LEATHER),

    placed(0, -14, 0, 1, behind),
    arm({ x: -48, y: -12 }, pose.right, sleeves),
    arm({ x: 48, y: -12 }, pose.left, sleeves),
    placed(0, -14, 0, 1, solid("M-62 0Q-62 -32 0 -34Q62 -32 62 0Q60 30 0 34Q-60 30 -62 0Z", coat), shoulders),
    pose.held,
    ball(pose.right.x, pose.right.y, 11, skin),
    ball(pose.left.x, pose.left.y, 11, skin),
    pose.shield ?? "",
    egg(0, -6, 22, 25, skin),
    placed(0, -14, 0, 1, head),
    placed(pose.right.x, pose.right.y, 8, 1, standard),
  ];
  return placed(0, 0, 0, size, parts);
}

function arm(shoulder: Point, hand: Point, sleeve: string): string {
  const elbow = between(shoulder, hand, 0.6);
  return rod(
    svg`M${shoulder.x} ${shoulder.y}Q${elbow.x + shoulder.x * 0.45} ${elbow.y} ${hand.x} ${hand.y - 5}`,
    sleeve,
    21,
  );
}
