// The server inside a program of one's own: node serve.js CONTENT_FOLDER
import { startServer } from "salvo-server";
import modes from "./modes.js";

const server = await startServer({
  host: "127.0.0.1",
  port: Number(process.env.PORT ?? 2567),
  database: "tug.db",
  dataDir: process.argv[2] ?? "content",
  modes,
});
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => server.close().then(() => process.exit()));

console.log(`Tug of war is at http://127.0.0.1:${server.port}`);
if (server.newAdminPassword) console.log(`The admin's password, shown only this once: ${server.newAdminPassword}`);
