import { serveSite } from "./server";

const { address } = await serveSite(Number(process.argv[2]));
console.log(`The playground is at ${address} (Ctrl+C stops it)`);
