/** The database's layout, as the steps that built it. Steps are only ever added to the end. */
import { type IDBPDatabase, type IDBPTransaction, openDB } from "idb";

export type Upgrading = IDBPTransaction<unknown, string[], "versionchange">;

/** It may wait for the database, but for nothing else: the transaction would end. */
export type Migration = (database: IDBPDatabase, transaction: Upgrading) => void | Promise<void>;

/** Step n leads from version n to n + 1, so the database's version is the number of steps. */
export const MIGRATIONS: readonly Migration[] = [
  (database) => {
    database.createObjectStore("answers", { keyPath: "id" });
    database.createObjectStore("days", { keyPath: "day" });
    database.createObjectStore("cards", { keyPath: "id" }).createIndex("due", "due");
    database.createObjectStore("rounds", { keyPath: "id" }).createIndex("changed", "changed");
  },
  (database) => {
    database.createObjectStore("games", { keyPath: "id" });
    database.createObjectStore("logs", { keyPath: "id" });
    database.createObjectStore("verdicts", { keyPath: ["game", "seat", "hand"] });
    database.createObjectStore("sets", { keyPath: "id" });
  },
];

interface Events {
  /** Another tab has a later release, and waits for this connection to close. */
  blocking(): void;
  terminated(): void;
}

/** A step that fails undoes them all, and leaves the database as it was. */
export function openMigrated(
  name: string,
  steps: readonly Migration[],
  events?: Events,
): Promise<IDBPDatabase> {
  return openDB(name, steps.length, {
    ...events,
    async upgrade(database, from, _to, transaction) {
      transaction.done.catch(() => {});
      try {
        for (const step of steps.slice(from)) await step(database, transaction);
      } catch {
        if (!transaction.error) transaction.abort();
      }
    },
  });
}
