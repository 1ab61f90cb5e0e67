#!/usr/bin/env node
import { Command } from "commander";
import { addAdmin } from "./admin.ts";
import { addCheck } from "./check.ts";
import { addInit } from "./init.ts";
import { addReplay } from "./replay.ts";
import { addServe } from "./serve.ts";
import { addSimulate } from "./simulate.ts";

const program = new Command("salvo").description("An authoritative realtime battle server");
for (const add of [addServe, addInit, addCheck, addSimulate, addReplay, addAdmin]) add(program);

try {
  await program.parseAsync();
} catch (error) {
  program.error(`salvo: ${error instanceof Error ? error.message : error}`);
}
