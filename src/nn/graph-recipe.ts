import type { Graph } from "./graph.ts";
import type { Recipe } from "./graph-cache.ts";
import { Value } from "./value.ts";

/** Raise it when the same operators and labels come to mean other bytes on disk. */
const FORMAT_VERSION = 1;

/**
 * A graph is known by its operators and its weights' labels. So a changed definition or checkpoint
 * gets a file of its own, and finding one that exists reads no weights.
 */
export function recipeOf(name: string, graph: Graph): Recipe {
  const { nodes, inputs, outputs, constants } = graph;
  return {
    name,
    identity: JSON.stringify([FORMAT_VERSION, nodes, inputs, outputs, [...constants]], (_, part) =>
      part instanceof Value ? part.name : part,
    ),
    async write(path) {
      const { writeOnnx } = await import("./onnx-file.ts");
      await writeOnnx(graph, path);
    },
  };
}
