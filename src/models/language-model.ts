export interface Message {
  role: 'system' | 'user' | 'assistant';
  content: string;
}

export interface ChatRequest {
  /** Append-only within a task, so that a back end with a cache prefills each token once. */
  messages: Message[];
  /** A data URL that goes with the last message. Only an endpoint takes one. */
  image?: string;
  /** GBNF with a `root` rule. Back ends that cannot enforce it ignore it. */
  grammar: string;
  maxTokens: number;
  /** 0 decodes greedily. */
  temperature: number;
}

export interface ChatReply {
  text: string;
  /** The reply hit a limit, so its last step may be cut short and it must never run. */
  truncated: boolean;
  /** Prompt tokens that were computed for this reply, not those that a cache held. */
  prefilledTokens: number;
}

export interface LanguageModel {
  /** A trained model knows the step language. A general one is taught it by a prompt. */
  readonly kind: 'trained' | 'general';
  readonly contextTokens: number;
  /** Rejects with the signal's reason as soon as it aborts. Other errors have a message fit to show the user. */
  chat(request: ChatRequest, signal: AbortSignal): Promise<ChatReply>;
  close(): void;
}

/** Gives one unit-length vector for each text. */
export type Embed = (texts: string[], signal: AbortSignal) => Promise<Float32Array[]>;

/** Of two vectors from `Embed`. A missing one is like nothing. */
export function cosine(a: Float32Array | undefined, b: Float32Array | undefined): number {
  return a?.reduce((sum, value, index) => sum + value * (b?.[index] ?? 0), 0) ?? 0;
}

/** Counts in the built-in planner's tokens. */
export type CountTokens = (text: string) => number;
