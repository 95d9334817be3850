import { BaseTexture, MIPMAP_MODES, Sprite, SVGResource, Texture } from "pixi.js";
import type { Cm, Point } from "../../rules/geometry/point.ts";
import { Listeners } from "../listeners.ts";

const known = new Map<string, Texture>();
const listeners = new Listeners();

/** Rasterises a picture. It is blank until that is done. The caller destroys it. */
export function rasterise(svg: string): Texture {
  const base = new BaseTexture(new SVGResource(svg), { mipmap: MIPMAP_MODES.ON });
  base.once("loaded", () => listeners.tell());
  return new Texture(base);
}

/** For a sprite whose texture is its own: the old one is destroyed. */
export function replaceTexture(sprite: Sprite, texture: Texture): void {
  const old = sprite.texture;
  sprite.texture = texture;
  if (old !== Texture.EMPTY) old.destroy(true);
}

/** The one texture for a small picture that is used many times. */
export function svgTexture(svg: string): Texture {
  let texture = known.get(svg);
  if (!texture) known.set(svg, (texture = rasterise(svg)));
  return texture;
}

/** For a host that draws only when something has changed. */
export function watchTextures(listener: () => void): () => void {
  return listeners.add(listener);
}

/** A small picture, centred on a point. */
export function spriteOf(svg: string, { x, y }: Point, size: Cm): Sprite {
  const sprite = new Sprite(svgTexture(svg));
  sprite.anchor.set(0.5);
  sprite.position.set(x, y);
  sprite.width = sprite.height = size;
  return sprite;
}
