/** Reads and writes a scene's scale and picture, which v13 and v14 keep in different places. */
import type { Picture } from "../../rules/battle/battle.ts";
import { type Frame, frameOf, type Layout } from "../projection/frame.ts";

/** The part of a v14 Level that we use. The v13 types have no Level. */
interface Level {
  readonly id: string;
  readonly background: { readonly src: string | null };
  update(changes: { background: { src: string | null } }, operation: object): Promise<unknown>;
}

/** The level that a scene opens on. */
export function levelOf(scene: Scene.Implementation): Level | undefined {
  return game.release.generation < 14 ? undefined : (scene as { initialLevel?: Level }).initialLevel;
}

export function layoutOn({ dimensions, grid }: Scene.Implementation): Layout {
  const { type, size, distance, units } = grid;
  return {
    width: dimensions.sceneWidth,
    height: dimensions.sceneHeight,
    grid: { type, size, distance, units },
  };
}

export function frameOn(scene: Scene.Implementation): Frame {
  return frameOf(layoutOn(scene), { x: scene.dimensions.sceneX, y: scene.dimensions.sceneY });
}

export function pictureOn(scene: Scene.Implementation): Picture | null {
  const source = (game.release.generation < 14 ? scene : levelOf(scene))?.background.src;
  const { width, height } = layoutOn(scene);
  return source ? { source, width, height } : null;
}

export async function setPicture(
  scene: Scene.Implementation,
  src: string | null,
  operation: object,
): Promise<void> {
  if (game.release.generation < 14) await scene.update({ background: { src } }, operation);
  else await levelOf(scene)?.update({ background: { src } }, operation);
}
