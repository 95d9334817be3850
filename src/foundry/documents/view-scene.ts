/** Switches scenes. While the canvas loads, `Scene#view` only shows a warning, so these functions wait for it. */

/** In milliseconds. Polling is needed because no hook fires at the end of every load. */
const POLL_EVERY = 50;

let wanted: Scene.Implementation | undefined;

/** Shows a scene to this user, unless another is requested during the wait. */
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

/** Foundry shows an activated scene to every user, except one whose canvas is loading. This retries for that user. */
export function followActivation(scene: Scene.Implementation, changes: object): void {
  if ("active" in changes && scene.active && canvas.loading) void viewScene(scene);
}
