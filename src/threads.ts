import { Worker, type WorkerOptions } from "node:worker_threads";

/**
 * Starts the module `name`, given without extension, that stands beside the module at `importMetaUrl`.
 * A thread does not inherit its parent's TypeScript loader, so when run from source it registers its own.
 */
export function startThread(importMetaUrl: string, name: string, options: WorkerOptions = {}): Worker {
  if (!importMetaUrl.endsWith(".ts")) return new Worker(new URL(`${name}.js`, importMetaUrl), options);
  const source = JSON.stringify(new URL(`${name}.ts`, importMetaUrl));
  const boot = `import("tsx/esm/api").then((tsx) => { tsx.register(); return import(${source}); })`;
  return new Worker(boot, { ...options, eval: true, execArgv: [] });
}
