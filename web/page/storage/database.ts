import type { DBSchema, IDBPDatabase, IDBPTransaction } from "idb";
import { Store } from "../base/store";
import type { GameLog, GameSummary, HandVerdicts } from "./game-schemas";
import { MIGRATIONS, openMigrated } from "./migrations";
import type { Answer, Day, ProblemSet, ReviewCard, SavedRound } from "./records";

interface Schema extends DBSchema {
  answers: { key: string; value: Answer };
  days: { key: string; value: Day };
  cards: { key: string; value: ReviewCard; indexes: { due: number } };
  sets: { key: string; value: ProblemSet };
  rounds: { key: string; value: SavedRound; indexes: { changed: number } };
  games: { key: string; value: GameSummary };
  logs: { key: string; value: GameLog };
  verdicts: { key: [game: string, seat: number, hand: number]; value: HandVerdicts };
}

export const STORES = [
  "answers",
  "days",
  "cards",
  "rounds",
  "sets",
  "games",
  "logs",
  "verdicts",
] as const;
export type Database = IDBPDatabase<Schema>;
export type Writing = IDBPTransaction<Schema, typeof STORES, "readwrite">;

/** Why nothing is being saved, if that is so. Practice goes on regardless. */
export const storageFault = new Store<"unavailable" | "newer" | null>(null);

/** Counts the imports and erasures, after which all that was read is out of date. */
export const transfers = new Store(0);

let opened: Promise<Database> | undefined;

async function open(): Promise<Database> {
  const forget = (): void => {
    opened = undefined;
  };
  const database = await openMigrated("hairi", MIGRATIONS, {
    blocking() {
      database.close();
      forget();
    },
    terminated: forget,
  });
  return database as unknown as Database;
}

/** Undefined if storage fails, which `storageFault` then shows. */
export async function read<Value>(
  query: (database: Database) => Promise<Value>,
): Promise<Value | undefined> {
  try {
    opened ??= open();
    return await query(await opened);
  } catch (error) {
    opened = undefined;
    storageFault.set((error as Error | null)?.name === "VersionError" ? "newer" : "unavailable");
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
    storageFault.set(null);
    return value;
  });
}
