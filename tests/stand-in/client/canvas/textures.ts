import * as PIXI from "pixi.js";
import { busy } from "../connection.ts";

const loading = new Map<string, Promise<PIXI.Texture | null>>();
const ready = new Map<string, PIXI.Texture>();

async function decode(src: string): Promise<PIXI.Texture | null> {
  const image = Object.assign(new Image(), { crossOrigin: "anonymous", src });
  try {
    await image.decode();
  } catch {
    console.error(`The texture ${src} could not be loaded.`);
    return null;
  }
  const texture = PIXI.Texture.from(image);
  ready.set(src, texture);
  return texture;
}

export function loadTexture(src: string): Promise<PIXI.Texture | null> {
  const texture = loading.get(src) ?? busy(decode(src));
  loading.set(src, texture);
  return texture;
}

export function getTexture(src: string): PIXI.Texture | null {
  return ready.get(src) ?? null;
}

export class PreciseText extends PIXI.Text {
  static getTextStyle(style: Partial<PIXI.ITextStyle> = {}): PIXI.TextStyle {
    return new PIXI.TextStyle({
      fontFamily: "sans-serif",
      fontSize: 36,
      fill: "#ffffff",
      stroke: "#111111",
      strokeThickness: 1,
      ...style,
    });
  }
}
