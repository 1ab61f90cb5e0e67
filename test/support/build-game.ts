// Runs once before the browser tests, so that they never play a stale build.
import { execSync } from "node:child_process";

export function setup() {
  // Under vitest's NODE_ENV of "test", Vite would make a development build.
  execSync("npm run --silent build:pages", { stdio: "inherit", env: { ...process.env, NODE_ENV: "production" } });
}
