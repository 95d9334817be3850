/** Changes of scene. `Scene#view` only warns while the canvas loads, so these wait for it. */

/** In milliseconds. No hook marks the end of every load. */
const POLL_EVERY = 50;

let wanted: Scene.Implementation | undefined;

/** Takes this user to a scene, unless another is asked for during the wait. */
export async function viewScene(scene: Scene.Implementation): Promise<void> {
  wanted = scene;
  while (canvas.loading && wanted === scene) await new Promise((resolve) => setTimeout(resolve, POLL_EVERY));
  const isDeleted = game.scenes.get(scene.id ?? "") !== scene;
  if (wanted === scene && !isDeleted && !scene.isView) await scene.view();
}

/** Takes everyone to a scene. */
export async function activateScene(scene: Scene.Implementation): Promise<void> {
  await viewScene(scene);
  await scene.activate();
}

/** Foundry takes each user to a scene as it is activated, and does not try again for one whose canvas is loading. */
export function followActivation(scene: Scene.Implementation, changes: object): void {
  if ("active" in changes && scene.active && canvas.loading) void viewScene(scene);
}
