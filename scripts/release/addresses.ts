export const ZIP = "scaramuccia.zip";

export interface Addresses {
  url: string;
  /** The same for every version, since Foundry looks here for updates. */
  manifest: string;
  /** This version's own, so that a world can stay on it. */
  download: string;
}

/** Where a release will be: in a GitHub repository's releases, or under any other web folder. */
export function addressesOf(address: string, tag: string): Addresses {
  const parsed = URL.canParse(address) ? new URL(address) : undefined;
  if (!parsed || !/^https?:$/.test(parsed.protocol) || parsed.href !== parsed.origin + parsed.pathname) {
    throw new Error("--url must be a plain web address: http or https, with no password, query or fragment.");
  }

  const url = parsed.href.replace(/\/+$/, "");
  if (parsed.hostname !== "github.com") {
    return { url, manifest: `${url}/system.json`, download: `${url}/${tag}/${ZIP}` };
  }

  const repository = url.replace(/\.git$/, "");
  if (!/^\/[^/]+\/[^/]+\/*$/.test(parsed.pathname)) {
    throw new Error(`${address} is not a repository's own address, which ends in /OWNER/NAME.`);
  }
  return {
    url: repository,
    manifest: `${repository}/releases/latest/download/system.json`,
    download: `${repository}/releases/download/${tag}/${ZIP}`,
  };
}
