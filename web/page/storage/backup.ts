/** Reads an exported file, and refuses it whole if anything in it is wrong. */
import * as v from "valibot";
import { gameId } from "./game-records";
import { game, log, verdicts } from "./game-schemas";
import { cardId, type ReviewCard } from "./records";
import { answer, card, problemSet } from "./schemas";

export const FORMAT = "hairi-practice";
/** The file's version. The database has one of its own. */
export const EXPORT_VERSION = 2;
export const MAX_BYTES = 100_000_000;

export class Refused extends Error {
  constructor(
    readonly reason: "tooBig" | "notJson" | "foreign" | "newer" | "damaged" | "notSaved",
    readonly detail = "",
  ) {
    super(reason);
  }
}

/** FSRS throws on a memory state that it could not have made. */
function hasSoundMemory({ stability, difficulty, state }: ReviewCard): boolean {
  return stability || difficulty || state ? stability >= 0.001 && difficulty >= 1 : true;
}

const VERSIONED = v.object({ version: v.pipe(v.number(), v.integer(), v.minValue(1)) });
const BACKUP = v.object({
  answers: v.array(answer),
  sets: v.optional(v.array(problemSet), []),
  cards: v.array(
    v.pipe(
      card,
      v.check((one) => one.id === cardId(one) && hasSoundMemory(one)),
    ),
  ),
  games: v.array(game),
  logs: v.array(
    v.pipe(
      log,
      v.check((one) => one.id === gameId(one.text)),
    ),
  ),
  verdicts: v.array(verdicts),
});

export type Backup = v.InferOutput<typeof BACKUP>;

export function parse<Schema extends v.GenericSchema>(
  schema: Schema,
  json: unknown,
): v.InferOutput<Schema> {
  const { success, output, issues } = v.safeParse(schema, json, { abortEarly: true });
  if (success) return output;
  const keys = issues[0].path?.map(({ key }) => (typeof key === "number" ? `[${key}]` : `.${key}`));
  throw new Refused("damaged", keys?.join("").slice(1, 80));
}

/** The three records of a game must agree with each other. */
function checkGames({ games, logs, verdicts }: Backup): void {
  const lengths = new Map(logs.map(({ id, hands }) => [id, hands.length]));
  const byId = new Map(games.map((one) => [one.id, one]));
  const faults = {
    games: games.findIndex(
      ({ id, hands, names, known, seat }) =>
        lengths.get(id) !== hands || [...known, seat ?? 0].some((one) => one >= names.length),
    ),
    logs: logs.findIndex(({ id }) => !byId.has(id)),
    verdicts: verdicts.findIndex((one) => one.hand >= (byId.get(one.game)?.hands ?? 0)),
  };
  for (const [name, index] of Object.entries(faults)) {
    if (index >= 0) throw new Refused("damaged", `${name}[${index}]`);
  }
}

interface Accepted {
  readonly format: string;
  /** The newest. */
  readonly version: number;
  readonly bytes: number;
}

export async function readJson(file: Blob, accepted: Accepted): Promise<{ version: number }> {
  if (file.size > accepted.bytes) throw new Refused("tooBig");
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { 255: "utf-16le", 254: "utf-16be" }[bytes[0] as number] ?? "utf-8";
  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder(encoding, { fatal: true }).decode(bytes));
  } catch {
    throw new Refused("notJson");
  }
  if (!v.is(v.object({ format: v.literal(accepted.format) }), json)) throw new Refused("foreign");
  const { version } = parse(VERSIONED, json);
  if (version > accepted.version) throw new Refused("newer", `${version}`);
  return { ...json, version };
}

export async function readBackup(file: Blob): Promise<Backup> {
  const json = await readJson(file, { format: FORMAT, version: EXPORT_VERSION, bytes: MAX_BYTES });
  const backup = parse(
    BACKUP,
    json.version < 2 ? { ...json, games: [], logs: [], verdicts: [] } : json,
  );
  checkGames(backup);
  return backup;
}
