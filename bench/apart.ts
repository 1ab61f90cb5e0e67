// Runs one benchmark for main.ts, in a process of its own, so that none inherits another's heap or timers.
import "../loadtest/sockets.ts";
import type { Benchmark } from "./benchmark.ts";

// Each server that is started has its own way to be cleared away.
process.setMaxListeners(0);
process.once("disconnect", () => process.exit());

const [name, size] = process.argv.slice(2);
try {
  const benchmark: Benchmark = (await import(`./benchmarks/${name}.ts`)).default;
  process.send!({ figures: await benchmark(JSON.parse(size!)) });
} catch (error) {
  process.send!({ failure: (error as Error).message });
}
