const starters = new Map<string, string>();

/** A worker must come from the page's origin, and a hosting service serves our files from another. A blob is of the page's. */
export function workerFrom(url: string): Worker {
  let starter = starters.get(url);
  if (!starter) {
    const script = `import ${JSON.stringify(new URL(url, location.href).href)};`;
    starters.set(url, (starter = URL.createObjectURL(new Blob([script], { type: "text/javascript" }))));
  }
  return new Worker(starter, { type: "module" });
}
