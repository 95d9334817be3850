const loaderUrls = new Map<string, string>();

/**
 * A worker's script must have the page's origin, but a hosting service may serve these files from another. So
 * the worker starts from a blob, which has the page's origin and imports the script.
 */
export function workerFrom(url: string): Worker {
  let loaderUrl = loaderUrls.get(url);
  if (!loaderUrl) {
    const script = `import ${JSON.stringify(new URL(url, location.href).href)};`;
    loaderUrls.set(url, (loaderUrl = URL.createObjectURL(new Blob([script], { type: "text/javascript" }))));
  }
  return new Worker(loaderUrl, { type: "module" });
}
