import { defineConfig } from "vitest/config";

const slow = { testTimeout: 60_000, hookTimeout: 60_000 };

export default defineConfig({
  test: {
    projects: [
      { test: { name: "node", include: ["{src,test,loadtest}/**/*.test.ts"], exclude: ["test/browser/**"], ...slow } },
      { test: { name: "browser", include: ["test/browser/**/*.test.ts"], fileParallelism: false, ...slow } },
    ],
  },
});
