import type { Command } from "commander";

export function addInit(program: Command): void {
  program
    .command("init")
    .description("copy the shipped content into a new folder, to edit")
    .argument("<dir>", "a folder that is new or empty")
    .action(async (dir: string) => {
      const { scaffold } = await import("../content/scaffold.ts");
      await scaffold(dir);
      const typed = /^[\w./-]+$/.test(dir) ? dir : `"${dir}"`;
      console.log(`Copied the shipped content into ${dir}. Edit it, or add YAML files of your own. Then:

  npx salvo check ${typed}
  npx salvo simulate --mode artillery --battles 1000 --seed 1 --data ${typed}
  DATA_DIR=${typed} npx salvo serve`);
    });
}
