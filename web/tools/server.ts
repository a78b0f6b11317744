import { type BuildContext, context } from "esbuild";

export interface Server {
  address: string;
  stop: BuildContext["dispose"];
}

/** Serves the built site on this computer alone. Port 0 is any that is free. */
export async function serveSite(port: number): Promise<Server> {
  const bundler = await context({ logLevel: "error" });
  const served = await bundler.serve({ servedir: "site", host: "127.0.0.1", port });
  return { address: `http://127.0.0.1:${served.port}/`, stop: () => bundler.dispose() };
}
