import type { ChatReply, CountTokens, LanguageModel, Message } from '../models/language-model.ts';
import { MAX_VIEW_TOKENS } from '../page/view.ts';
import { clip } from '../page/words.ts';
import { GENERAL_PROMPT, generalReminder } from './general-prompt.ts';
import { GRAMMAR } from './language/grammar.ts';
import { groundedGrammar } from './language/grounding.ts';

/** A built-in planner on wasm reads about a hundred tokens a second. */
export const BUILTIN_VIEW_TOKENS = 350;
const REPLY_TOKENS = 400;
const REMINDER_LENGTH = 200;
const COMPACT_AT = 0.75;

export interface Briefing {
  /** What is new since the planner's last reply. */
  news: string;
  /** The goal, notes, progress and whole view, for a transcript that has to start again. */
  recap(): string;
  /** What is left of the goal. */
  todo: string;
  /** A data URL of the page as it is now. */
  image?: string;
}

/** Decides what to do next. One planner serves one task. */
export interface Planner {
  readonly viewTokens: number;
  /** Its plan is just what is left of the goal after the reply's steps, so code can hand that back to it. */
  readonly plansRest: boolean;
  next(briefing: Briefing, signal: AbortSignal): Promise<ChatReply>;
}

/** Keeps one transcript and only appends to it, so that a back end with a cache prefills each token once. */
export function modelPlanner(model: LanguageModel, countTokens: CountTokens, viewTokens?: number): Planner {
  const prompt = model.kind === 'general' ? GENERAL_PROMPT : [];
  let messages: Message[] = [];
  let tokens = 0;
  const append = (...added: Message[]): void => {
    messages = [...messages, ...added];
    // ChatML spends five tokens on framing a message.
    for (const { content } of added) tokens += countTokens(content) + 5;
  };
  append(...prompt);

  return {
    viewTokens: viewTokens ?? (model.kind === 'trained' ? BUILTIN_VIEW_TOKENS : MAX_VIEW_TOKENS),
    plansRest: model.kind === 'trained',
    async next({ news, recap, image, todo }, signal) {
      const isFirst = messages.length === prompt.length;
      // A small model loses its place in a long transcript, so the last line that it reads says what is left.
      const reminder =
        model.kind === 'trained'
          ? `\nNext: ${todo || 'nothing'}`
          : generalReminder(clip(todo, REMINDER_LENGTH), isFirst);
      append({ role: 'user', content: news + reminder });
      if (!isFirst && tokens > model.contextTokens * COMPACT_AT) {
        [messages, tokens] = [[], 0];
        append(...prompt, { role: 'user', content: recap() + reminder });
      }
      // A long text in the goal has to fit in the step that types it.
      const maxTokens = Math.min(REPLY_TOKENS + countTokens(todo), model.contextTokens - tokens);
      // A general model may reword a value, and its back end may take seconds to compile a new grammar.
      const grammar = model.kind === 'trained' ? groundedGrammar(messages) : GRAMMAR;
      const reply = await model.chat({ messages, image, grammar, maxTokens, temperature: 0 }, signal);
      append({ role: 'assistant', content: reply.text });
      return reply;
    },
  };
}
