import { BaseTexture, MIPMAP_MODES, SVGResource, Texture } from "pixi.js";

const known = new Map<string, Texture>();
const listeners = new Set<() => void>();

/** Rasterises a picture. It is blank until that is done. The caller destroys it. */
export function rasterise(svg: string): Texture {
  const base = new BaseTexture(new SVGResource(svg), { mipmap: MIPMAP_MODES.ON });
  base.once("loaded", () => {
    for (const listener of listeners) listener();
  });
  return new Texture(base);
}

/** The one texture for a small picture that is used many times. */
export function svgTexture(svg: string): Texture {
  let texture = known.get(svg);
  if (!texture) known.set(svg, (texture = rasterise(svg)));
  return texture;
}

/** For a host that draws only when something has changed. */
export function watchTextures(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
