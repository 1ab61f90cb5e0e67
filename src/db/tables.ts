// Every table. After a change to one, `npm run db:generate` writes the migration.
export { accounts, players } from "./tables/accounts.ts";
export * from "./tables/admin.ts";
export * from "./tables/battles.ts";
export * from "./tables/holdings.ts";
export * from "./tables/journals.ts";
export * from "./tables/server.ts";
export * from "./tables/social.ts";
export * from "./tables/trade.ts";
