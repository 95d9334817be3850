// The package ships no types.
declare module "@foundryvtt/foundryvtt-cli" {
  export function compilePack(source: string, pack: string, options?: { recursive?: boolean }): Promise<void>;
  export function extractPack(pack: string, destination: string): Promise<void>;
}
