// drizzle-kit wants each table as an export of its own.
module.exports = require("../src/db/postgres/tables.ts").tables;
