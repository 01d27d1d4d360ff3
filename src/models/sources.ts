export interface ModelSource {
  /** Stands in for https://huggingface.co. */
  mirror?: string;
  /** The command line's planner on onnxruntime-node. It answers only those who know the token. */
  native?: { url: string; token: string };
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
