import type { Patch } from "./resident.ts";
import type { Elements, Tensor, Tensors } from "./tensor.ts";

/** An ONNX file, and how a thread opens it. */
export interface SessionFile {
  path: string;
  /** Whether ONNX Runtime should rewrite the graph first. Built graphs are lean as they are. */
  optimize: boolean;
  /** See `LoadOptions`. */
  keepsScratch: boolean;
}

export interface Request {
  action: "open" | "run" | "release";
  file: SessionFile;
  inputs?: Record<string, Tensor<Elements> & { patch?: Patch }>;
  /** The resident tensors whose copies are no longer needed. */
  dropped?: number[];
}

export type Response = { outputs: Tensors } | { error: string; opened: boolean };
