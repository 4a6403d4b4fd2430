import "fake-indexeddb/auto";
import assert from "node:assert/strict";
import { test } from "node:test";
import * as v from "valibot";
import { read, storageFault } from "../../web/page/storage/database";
import { tallyOf } from "../../web/page/storage/game-records";
import * as gameSchemas from "../../web/page/storage/game-schemas";
import { MIGRATIONS, type Migration, openMigrated } from "../../web/page/storage/migrations";
import * as schemas from "../../web/page/storage/schemas";
import released from "../cases/stored-v1.json";
import second from "../cases/stored-v2.json";

const SCHEMAS = {
  answers: schemas.answer,
  days: schemas.dayTotals,
  cards: schemas.card,
  rounds: schemas.round,
};

async function writeReleased(name: string, version = 1): Promise<void> {
  const database = await openMigrated(name, MIGRATIONS.slice(0, version));
  for (const [store, records] of Object.entries(version === 1 ? released : second)) {
    for (const record of records) await database.add(store, record);
  }
  database.close();
}

const copyCards: Migration = async (database, transaction) => {
  const copies = database.createObjectStore("copies", { keyPath: "id" });
  for (const card of await transaction.objectStore("cards").getAll()) await copies.add(card);
};

test("version 1 opens whole through every later step, and fits the schemas", async () => {
  await writeReleased("whole");
  const database = await openMigrated("whole", [...MIGRATIONS, copyCards]);
  for (const [store, schema] of Object.entries(SCHEMAS)) {
    const records = await database.getAll(store);
    assert.deepEqual(v.parse(v.array(schema), records), released[store as keyof typeof SCHEMAS]);
  }
  assert.equal(await database.count("copies"), released.cards.length);
});

test("version 2 opens whole too, with its games", async () => {
  await writeReleased("second", 2);
  const database = await openMigrated("second", [...MIGRATIONS, copyCards]);
  const { game, log, verdicts } = gameSchemas;
  for (const [store, schema] of Object.entries({ ...SCHEMAS, games: game, logs: log, verdicts })) {
    const records = await database.getAll(store);
    assert.deepEqual(v.parse(v.array(schema), records), second[store as keyof typeof second]);
  }
  const judged = (await database.getAll("verdicts")).flatMap((hand) => hand.judged);
  assert.deepEqual(tallyOf(judged), second.games[0]?.tally);
});

test("a step that fails leaves the database as it was", async () => {
  await writeReleased("failing");
  const failing: Migration = async (_, transaction) => {
    await transaction.objectStore("cards").clear();
    throw new Error("half-way");
  };
  await assert.rejects(openMigrated("failing", [...MIGRATIONS, failing]));
  const database = await openMigrated("failing", MIGRATIONS.slice(0, 1));
  assert.equal(await database.count("cards"), released.cards.length);
});

test("a database of a later release is named as that, and not as full storage", async () => {
  (await openMigrated("hairi", [...MIGRATIONS, copyCards])).close();
  assert.equal(await read((database) => database.count("cards")), undefined);
  assert.equal(storageFault.value, "newer");
});
