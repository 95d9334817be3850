import { BaseTexture, MIPMAP_MODES, Sprite, SVGResource, Texture } from "pixi.js";
import type { Cm, Point } from "../../rules/geometry/point.ts";
import { Listeners } from "../listeners.ts";

const textureCache = new Map<string, Texture>();
const listeners = new Listeners();

/** Returns a texture that stays blank until the SVG has loaded. The caller must destroy it. */
export function rasterise(svg: string): Texture {
  const base = new BaseTexture(new SVGResource(svg), { mipmap: MIPMAP_MODES.ON });
  base.once("loaded", () => listeners.notify());
  return new Texture(base);
}

/** Destroys the old texture, so use it only on a sprite that does not share its texture. */
export function replaceTexture(sprite: Sprite, texture: Texture): void {
  const old = sprite.texture;
  sprite.texture = texture;
  if (old !== Texture.EMPTY) old.destroy(true);
}

/** Returns a cached, shared texture, for a small picture that is used many times. */
export function svgTexture(svg: string): Texture {
  let texture = textureCache.get(svg);
  if (!texture) textureCache.set(svg, (texture = rasterise(svg)));
  return texture;
}

/** Calls back when a texture has loaded, for a host that renders on demand. Returns a function that unsubscribes. */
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
