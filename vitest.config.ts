import { defineConfig } from "vitest/config";

export default defineConfig(({ mode }) => {
  const isLong = mode === "long";
  const shared = {
    testTimeout: isLong ? 900_000 : 60_000,
    hookTimeout: 60_000,
    env: { SALVO_LONG: isLong ? "1" : "" },
  };
  return {
    test: {
      // Most tests wait on sockets and timers, so more of them than there are cores can run at once.
      maxWorkers: 3,
      projects: [
        {
          test: {
            name: "node",
            include: ["{src,test}/**/*.test.ts"],
            exclude: ["test/{browser,cluster}/**"],
            ...shared,
          },
        },
        {
          test: {
            name: "browser",
            include: ["test/browser/**/*.test.ts"],
            globalSetup: "test/support/build-game.ts",
            fileParallelism: false,
            ...shared,
            testTimeout: 240_000,
          },
        },
        {
          test: {
            name: "cluster",
            // With those of the other tests that lean most on the database, which is PostgreSQL here.
            include: [
              "test/cluster/*.test.ts",
              "src/db/*.test.ts",
              "test/{accounts,social,quick-match,replays,economy,moderation}.test.ts",
            ],
            globalSetup: "test/support/use-postgres.ts",
            fileParallelism: false,
            ...shared,
            testTimeout: 180_000,
          },
        },
      ],
    },
  };
});
