import { readFile, writeFile } from "node:fs/promises";
import type { Command } from "commander";
import type { Replay } from "../schema/replay.ts";
import { withDatabase } from "./database.ts";
import { loadModes, modesOption } from "./modes.ts";
import type { Verdict } from "./replay/verify.ts";

export function addReplay(program: Command): void {
  const replay = program.command("replay").description("check or fetch replay files");

  replay
    .command("verify")
    .description("run a replay's commands again, and compare what happens with what it shows")
    .argument("<file>")
    .addOption(modesOption())
    .action(async (file: string, { modes }: { modes?: string }) => {
      const [{ readReplay }, { verifyReplay }] = await Promise.all([
        import("../schema/replay.ts"),
        import("./replay/verify.ts"),
      ]);
      const read = await readReplay(await readFile(file));
      const verdict = verifyReplay(read, await loadModes(modes));
      console.log(describe(read, verdict));
      process.exitCode = verdict.kind === "confirmed" ? 0 : verdict.kind === "other_rules" ? 2 : 1;
    });

  replay
    .command("export")
    .description("write a battle's replay from the database, also of one that was set aside")
    .argument("<battle>", "its id")
    .argument("<file>")
    .action(async (battle: string, file: string) => {
      const { exportReplay } = await import("../rooms/replays.ts");
      await writeFile(file, await withDatabase(({ store }) => exportReplay(store, battle, { unfinished: true })));
    });
}

function describe({ beginning, ending }: Replay, verdict: Verdict): string {
  // A file from anywhere must not write control characters to a terminal.
  const quote = JSON.stringify;
  const made = `version ${beginning.rules} of the rules of ${quote(beginning.mode)}`;
  switch (verdict.kind) {
    case "confirmed": {
      const seats = ending!.result.seats.map(
        ({ outcome }, seat) => `  ${outcome.padEnd(5)}${quote(ending!.entrants[seat]?.name)}`,
      );
      return [`Confirmed: ${verdict.tick} ticks by ${made}, with content ${beginning.content}.`, ...seats].join("\n");
    }
    case "unfinished":
      return `The battle has no result. It agrees with its commands up to tick ${verdict.tick}, where it stops.`;
    case "differs":
      return `It first differs at tick ${verdict.tick}: ${verdict.how.replace(/\p{Cc}/gu, " ")}.`;
    case "throws":
      return `The rules throw at tick ${verdict.tick}: ${verdict.how}`;
    case "other_rules":
      return `It was made by ${made}, and this Salvo has ${verdict.here === undefined ? "no such mode" : `version ${verdict.here}`}. It can be watched, but not verified.`;
  }
}
