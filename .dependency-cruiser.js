// The layers of docs/architecture.md. Imports point one way.
const MODE = "(artillery|barrage|tanks)";
const SERVER_PACKAGES = "node_modules/(colyseus|@colyseus/(core|monitor|auth|ws-transport)|express|drizzle-orm|pino)/";

function forbid(name, from, to) {
  return { name, severity: "error", from: { path: from }, to };
}

export default {
  forbidden: [
    forbid("nothing-imports-cli", "^src/(?!cli/)", { path: "^src/cli/" }),
    forbid("rooms-know-no-http", "^src/rooms/", { path: "^src/(http|client)/" }),
    forbid("below-the-rooms", "^src/(db|content|schema|client)/", { path: "^src/(http|rooms)/" }),
    forbid("store-and-reader-stand-alone", "^src/(db|content)/", { path: "^src/(schema|client)/" }),
    forbid("rules-stand-alone", "^src/(sim|progress)/", { path: "^src/(?!sim/|progress/)|@colyseus" }),
    forbid("reports-stand-alone", "^src/report/", { path: "^src/(?!report/)" }),
    forbid("battles-know-no-progress", "^src/sim/", { path: "^src/progress/" }),
    forbid("no-mode-imports-another", `^(src/sim|web/modes)/${MODE}/`, {
      path: `^(src/sim|web/modes)/${MODE}/`,
      pathNot: "^(src/sim|web/modes)/$2/",
    }),
    forbid("rooms-name-no-mode", "^src/rooms/", { path: `^src/(sim|schema)/${MODE}` }),
    forbid("runs-in-a-browser", "^(web/(?!.*vite.config)|src/(sim|progress|schema|client)/)", {
      dependencyTypes: ["core"],
    }),
    forbid("no-server-code-in-a-browser", "^(web|src/(schema|client))/", {
      path: `^src/(db|content|rooms|http|cli)/|${SERVER_PACKAGES}`,
    }),
    forbid("load-tests-are-clients", "^loadtest/", { path: "^src/(db|content|rooms|http|cli)/" }),
  ],
  options: {
    exclude: "\\.test\\.ts$",
    doNotFollow: "node_modules",
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "node", "default", "types"] },
  },
};
