import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import { Store } from "../store";
import { type Answer, type Day, FORMAT_VERSION, type ReviewCard, type SavedRound } from "./records";

interface Schema extends DBSchema {
  answers: { key: string; value: Answer };
  days: { key: string; value: Day };
  cards: { key: string; value: ReviewCard; indexes: { due: number } };
  rounds: { key: string; value: SavedRound; indexes: { changed: number } };
}

export const STORES = ["answers", "days", "cards", "rounds"] as const;
export type Database = IDBPDatabase<Schema>;
export type Writing = IDBPTransaction<Schema, typeof STORES, "readwrite">;

/** False while storage is denied or full. Practice goes on regardless. */
export const saving = new Store(true);

let opened: Promise<Database> | undefined;

async function open(): Promise<Database> {
  const forget = (): void => {
    opened = undefined;
  };
  const database: Database = await openDB<Schema>("hairi", FORMAT_VERSION, {
    upgrade(fresh) {
      fresh.createObjectStore("answers", { keyPath: "id" });
      fresh.createObjectStore("days", { keyPath: "day" });
      fresh.createObjectStore("cards", { keyPath: "id" }).createIndex("due", "due");
      fresh.createObjectStore("rounds", { keyPath: "id" }).createIndex("changed", "changed");
    },
    // A later release, in another tab, must not be kept from migrating.
    blocking() {
      database.close();
      forget();
    },
    terminated: forget,
  });
  return database;
}

/** Undefined if storage fails, which `saving` then shows. */
export async function read<Value>(
  query: (database: Database) => Promise<Value>,
): Promise<Value | undefined> {
  try {
    opened ??= open();
    return await query(await opened);
  } catch {
    opened = undefined;
    saving.set(false);
    return undefined;
  }
}

/** All or nothing. Reading within the same transaction is what keeps two tabs from colliding. */
export function write<Value>(
  change: (transaction: Writing) => Promise<Value>,
): Promise<Value | undefined> {
  return read(async (database) => {
    const transaction = database.transaction(STORES, "readwrite", { durability: "relaxed" });
    const changed = change(transaction);
    changed.catch(() => transaction.abort()).catch(() => {});
    const [value] = await Promise.all([changed, transaction.done]);
    saving.set(true);
    return value;
  });
}
