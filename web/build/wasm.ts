/** Just enough of WebAssembly's binary format to replace bodies, drop exports and blank data. */
import type { Edit } from "../shared/splice";

export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface Layout {
  /** The names of the imported functions, which come first in the numbering of all functions. */
  readonly imports: string[];
  /** The export section, from the number that gives its size. */
  readonly exportSection: Span;
  readonly exports: (Span & { readonly name: string })[];
  /** The number that gives the code section's size, and its value. */
  readonly codeSize: Span & { readonly value: number };
  /** A body starts with its size. `locals` and `code` are where those parts of it start. */
  readonly bodies: (Span & { readonly locals: number; readonly code: number })[];
  readonly segments: (Span & { readonly address: number })[];
}

const [IMPORTS, EXPORTS, CODE, DATA] = [2, 7, 10, 11];

/** A number in LEB128. */
export const varying = (value: number): number[] =>
  value < 128 ? [value] : [(value & 127) | 128, ...varying(value >>> 7)];

/** It knows only the encodings that Pyodide's module uses: all imports are functions or globals. */
export function layoutOf(wasm: Buffer): Layout {
  let at = 8;
  const number = (): number => {
    const byte = wasm[at++] as number;
    return byte < 128 ? byte : byte - 128 + 128 * number();
  };
  const sized = (): Span => {
    const size = number();
    at += size;
    return { start: at - size, end: at };
  };
  const list = <Item>(item: () => Item): Item[] => Array.from({ length: number() }, item);
  const sections = new Map<number, Span & { sizeAt: number }>();
  while (at < wasm.length) sections.set(number(), { sizeAt: at, ...sized() });
  const section = (id: number) => sections.get(id) as Span & { sizeAt: number };
  const itemsOf = <Item>(id: number, item: () => Item): Item[] => {
    at = section(id).start;
    return list(item);
  };

  const imports = itemsOf(IMPORTS, () => {
    const [, name, isGlobal] = [sized(), sized(), number()];
    for (let fields = isGlobal ? 2 : 1; fields; fields--) number();
    return isGlobal ? [] : [wasm.toString("utf8", name.start, name.end)];
  }).flat();
  const exports = itemsOf(EXPORTS, () => {
    // The name, then the kind and index of what it names.
    const [start, name] = [at, sized(), number(), number()];
    return { start, end: at, name: wasm.toString("utf8", name.start, name.end) };
  });
  const exportSection = { start: section(EXPORTS).sizeAt, end: section(EXPORTS).end };
  const bodies = itemsOf(CODE, () => {
    const start = at;
    const { start: locals, end } = sized();
    at = locals;
    list(() => [number(), number()]);
    const code = at;
    at = end;
    return { start, locals, code, end };
  });
  const segments = itemsOf(DATA, () => {
    // Flags, then the expression `i32.const address, end`.
    const [, , address] = [number(), number(), number(), number()];
    return { address, ...sized() };
  });
  const { sizeAt, start, end } = section(CODE);
  const codeSize = { start: sizeAt, end: start, value: end - start };
  return { imports, exportSection, exports, codeSize, bodies, segments };
}

export function keepExports(wasm: Buffer, layout: Layout, names: readonly string[]): Edit {
  const kept = layout.exports.filter(({ name }) => names.includes(name));
  const entries = kept.map(({ start, end }) => wasm.subarray(start, end));
  const content = Buffer.concat([Buffer.from(varying(kept.length)), ...entries]);
  const bytes = Buffer.concat([Buffer.from(varying(content.length)), content]);
  return { ...layout.exportSection, bytes };
}

/** Edits that give the functions new contents, except where `contentOf` gives none. */
export function replaceBodies(
  { codeSize, bodies }: Layout,
  contentOf: (index: number, body: Layout["bodies"][number]) => Uint8Array | undefined,
): Edit[] {
  let size = codeSize.value;
  const runs: (Span & { parts: Uint8Array[] })[] = [];
  for (const [index, body] of bodies.entries()) {
    const content = contentOf(index, body);
    if (!content) continue;
    const bytes = Buffer.concat([Buffer.from(varying(content.length)), content]);
    size += bytes.length - (body.end - body.start);
    const run = runs.at(-1)?.end === body.start ? runs.pop() : undefined;
    const parts = run?.parts ?? [];
    parts.push(bytes);
    runs.push({ start: run?.start ?? body.start, end: body.end, parts });
  }
  return [
    { start: codeSize.start, end: codeSize.end, bytes: Buffer.from(varying(size)) },
    ...runs.map(({ start, end, parts }) => ({ start, end, bytes: Buffer.concat(parts) })),
  ];
}

/** Edits that fill the given stretches of memory with zeros. */
export function blankData({ segments }: Layout, addresses: readonly Span[]): Edit[] {
  return segments.flatMap((segment) =>
    addresses.flatMap((span) => {
      const start = Math.max(segment.start, segment.start + span.start - segment.address);
      const end = Math.min(segment.end, segment.start + span.end - segment.address);
      return start < end ? [{ start, end, bytes: new Uint8Array(end - start) }] : [];
    }),
  );
}
