// Importing this loads libsql. The server's own entry does not, and reaches the database only through a worker.
export { backUp, restore, restoreInto } from "./backup.ts";
export { closeDatabase, DATABASE_FILE, isSound, openDatabase } from "./sqlite.ts";
export { storageOn } from "./storage.ts";
