/** Four tables of 256: entry 256 * k + b is the remainder of byte b followed by k zero bytes. */
const TABLES = Int32Array.from({ length: 1024 }, (_, index) => {
  let crc = index & 255;
  for (let bit = -8; bit < 8 * (index >> 8); bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  return crc;
});

const at = (table: number, byte: number): number => TABLES[(table << 8) | (byte & 255)] as number;

/** CRC-32, because crypto.subtle is absent over plain http. It guards against accidents only. */
export function crc32(bytes: Uint8Array): number {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let [crc, index] = [-1, 0];
  // Four bytes a step: this runs over the whole runtime at every start.
  for (const end = bytes.length - 3; index < end; index += 4) {
    crc ^= view.getInt32(index, true);
    crc = at(3, crc) ^ at(2, crc >> 8) ^ at(1, crc >> 16) ^ at(0, crc >> 24);
  }
  for (; index < bytes.length; index++) crc = (crc >>> 8) ^ at(0, crc ^ view.getUint8(index));
  return ~crc >>> 0;
}
