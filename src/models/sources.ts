export interface ModelSource {
  /** Stands in for https://huggingface.co. */
  mirror?: string;
  /** The command line's URL for built-in planners, which it builds once for all profiles. */
  planners?: string;
  /** Has `planners` run the planner too, on onnxruntime-node. */
  native?: boolean;
}

export interface Progress {
  label: string;
  loaded: number;
  total: number;
}

export interface LoadOptions {
  source: ModelSource;
  signal: AbortSignal;
  onProgress(progress: Progress): void;
}
