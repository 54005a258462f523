/** Finds the files that end too soon, in the formats where FFmpeg passes over that in silence. */

import { readPart } from "../../core/files.ts";
import { sum } from "../../core/numbers.ts";

const HEADER_BYTES = 28;
/** Programs that write to a pipe cannot know the size, and put one near a limit instead. */
const PLACEHOLDER_SIZES = [2 ** 31, 2 ** 32, 2 ** 63, 2 ** 64];
const PLACEHOLDER_SLACK_BYTES = 2 ** 17;
/** Many writers miscount the header or its padding by less than this. */
const MISCOUNT_BYTES = 256;

/** A page's header ends in a count of segments, which their lengths follow (RFC 3533). */
const OGG_PAGE = { start: "OggS\0", headerBytes: 27, maxBytes: 65_307 };
/** A chunk's header is a name of four letters and a size. Only a few come before the sound. */
const CAF = { firstChunk: 8, chunkHeaderBytes: 12, maxChunks: 64 };

/** Whether a WAV, RF64, Wave64, CAF or Ogg file of `size` bytes says that it has more. */
export async function isCutOff(path: string, size: number): Promise<boolean> {
  const head = await readPart(path, 0, HEADER_BYTES);
  if (head.length < HEADER_BYTES) return false;
  switch (head.toString("latin1", 0, 4)) {
    case "RIFF":
      return fallsShort(size, head.readUInt32LE(4));
    case "RF64":
      return fallsShort(size, Number(head.readBigUInt64LE(20)));
    case "riff":
      return fallsShort(size, Number(head.readBigUInt64LE(16)));
    case "caff":
      return fallsShort(size, await endOfCafSound(path));
    case "OggS":
      return endsWithinOggPage(path, size);
    default:
      return false;
  }
}

function fallsShort(size: number, claimed: number): boolean {
  const isNear = (limit: number): boolean => Math.abs(claimed - limit) < PLACEHOLDER_SLACK_BYTES;
  return claimed > size + MISCOUNT_BYTES && !PLACEHOLDER_SIZES.some(isNear);
}

/** Where the `data` chunk claims to end, or 0 if none is found. */
async function endOfCafSound(path: string): Promise<number> {
  let end = CAF.firstChunk;
  for (let chunk = 0; chunk < CAF.maxChunks && Number.isSafeInteger(end); chunk++) {
    const header = await readPart(path, end, CAF.chunkHeaderBytes);
    if (header.length < CAF.chunkHeaderBytes) break;
    end += header.length + Number(header.readBigUInt64BE(4));
    if (header.toString("latin1", 0, 4) === "data") return end;
  }
  return 0;
}

/** Ogg states no size. Its mark for the last page is no help, as many recorders never set it. */
async function endsWithinOggPage(path: string, size: number): Promise<boolean> {
  const { start, headerBytes, maxBytes } = OGG_PAGE;
  const tail = await readPart(path, Math.max(0, size - maxBytes), maxBytes);
  const last = tail.lastIndexOf(start);
  if (last < 0) return true;
  const page = tail.subarray(last);
  const bodyStart = headerBytes + (page.at(headerBytes - 1) ?? 0);
  return page.length < bodyStart + sum(page.subarray(headerBytes, bodyStart));
}
