import { range } from "../../../core/lists.ts";
import { dot, mean, sum, unitLength } from "../../../core/numbers.ts";
import { reliability, type SpeakerEncoder, type Voiceprint } from "../../../core/speakers.ts";
import { rowOf } from "../../../nn/tensor.ts";
import type { Weight, Weights } from "../../../nn/weights.ts";
import { VIEW_LENGTH, VIEWS, type View } from "./network.ts";

/** Strangers may share a member's microphone, so the setting has the smaller say in a name. */
const SAY: Record<View, number> = { voice: 0.7, setting: 0.3 };
/** A cosine is measured against those of this many nearest voices of the cohort. */
const NEIGHBOURS = 100;
/** Short speech lowers a cosine. This makes up for only part of that, as it adds noise too. */
const HALF_SECONDS = 0.5;
/** Nothing more is made up for below this many seconds. */
const MIN_SECONDS = 1;

/** Clean speech lies up to about this far along a channel's direction. */
const BY_CHANCE = 0.2;
/** A channel also hides part of a voice. This much of what two voices share of one is held against them. */
const CHANNEL_DOUBT = 0.5;

/** A voiceprint made ready for comparing, and the mean cosine of its nearest strangers. */
interface Placed {
  vector: Float32Array;
  usual: number;
  /** How far it lay along each channel's direction, past what any voice may by chance. */
  channelled: number[];
}

/**
 * By how much a cosine beats those of each side's nearest strangers among the training voices.
 * A common kind of voice so needs a closer match than a rare one. What a telephone line or a
 * synthesiser gives to every voice is left out, as it would make strangers alike.
 */
export function againstCohort(weights: Weights): SpeakerEncoder["similarity"] {
  const placed = new WeakMap<Voiceprint, Placed>();
  const channels = rowsOf(weights.get("channels"));
  const cleaned = (vector: Float32Array): Float32Array =>
    unitLength(without(channels, weighed(vector)));
  let strangers: Float32Array[] | undefined;

  function place(voiceprint: Voiceprint): Placed {
    const known = placed.get(voiceprint);
    if (known) return known;
    strangers ??= readCohort(weights).map(cleaned);
    const vector = cleaned(voiceprint.vector);
    const cosines = Float32Array.from(strangers, (stranger) => dot(vector, stranger));
    const usual = mean(cosines.sort().subarray(-NEIGHBOURS));
    const raw = weighed(voiceprint.vector);
    const channelled = channels.map((channel) => Math.max(0, dot(raw, channel) - BY_CHANCE));
    const found = { vector, usual, channelled };
    placed.set(voiceprint, found);
    return found;
  }

  return (a, b) => {
    const [first, second] = [place(a), place(b)];
    const seconds = Math.max(MIN_SECONDS, Math.min(a.seconds, b.seconds));
    const cosine = dot(first.vector, second.vector) / reliability(seconds, HALF_SECONDS);
    const shared = sum(first.channelled.map((far, n) => Math.min(far, second.channelled[n])));
    return cosine - (first.usual + second.usual) / 2 - CHANNEL_DOUBT * shared;
  };
}

/** A voiceprint's vector, with each view as long as its say. */
export function weighed(views: Float32Array): Float32Array {
  const vector = views.slice();
  for (const [n, view] of VIEWS.entries()) {
    const part = vector.subarray(n * VIEW_LENGTH, (n + 1) * VIEW_LENGTH);
    const scale = Math.sqrt(SAY[view] / (dot(part, part) || 1));
    for (let i = 0; i < VIEW_LENGTH; i++) part[i] *= scale;
  }
  return vector;
}

/** Takes out of `vector` what lies along some orthogonal `directions` of unit length. */
export function without(directions: readonly Float32Array[], vector: Float32Array): Float32Array {
  for (const direction of directions) {
    const along = dot(vector, direction);
    for (let i = 0; i < vector.length; i++) vector[i] -= along * direction[i];
  }
  return vector;
}

function readCohort(weights: Weights): Float32Array[] {
  const views = VIEWS.map((view) => rowsOf(weights.at(view).get("cohort")));
  return views[0].map((_, row) => {
    const vector = new Float32Array(VIEWS.length * VIEW_LENGTH);
    for (const [n, rows] of views.entries()) vector.set(rows[row], n * VIEW_LENGTH);
    return vector;
  });
}

function rowsOf(table: Weight): Float32Array[] {
  const matrix = { data: table.read(), shape: table.shape };
  return range(table.shape[0]).map((row) => rowOf(matrix, row));
}
