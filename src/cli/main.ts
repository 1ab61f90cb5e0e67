#!/usr/bin/env node
import { Command } from "commander";

const program = new Command("salvo").description("An authoritative realtime battle server");

try {
  await program.parseAsync();
} catch (error) {
  program.error(`salvo: ${error instanceof Error ? error.message : error}`);
}
