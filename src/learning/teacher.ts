import { encoderActor } from '../agent/actor/encoder-actor.ts';
import { formatStep } from '../agent/language/format.ts';
import { isEdit, MAX_STEPS_PER_REPLY, type Step, type Target, targetOf } from '../agent/step.ts';
import type { ChatReply, ChatRequest, LanguageModel, Message } from '../models/language-model.ts';
import { isControl } from '../page/structure.ts';
import { clip, fold, holds, quote } from '../page/words.ts';
import type { Chance } from './chance.ts';
import type { Lesson, ScriptStep } from './episode.ts';
import type { Playback } from './recording.ts';
import type { Wording } from './wording/goal.ts';

const NAME_LENGTH = 80;
const SLIP_ODDS = 0.05;
const actor = encoderActor();
const never = new AbortController().signal;

/** Answers as the planner should, from a script. It slips now and then, so that the planner sees how to recover. */
export class Teacher implements LanguageModel {
  readonly kind = 'trained';
  readonly contextTokens = 4096;
  messages: Message[] = [];
  hasGuessed = false;
  /** The numbers of the replies that were slips, and must not be learnt. */
  readonly slips = new Set<number>();
  readonly #lesson: Lesson & Wording;
  readonly #playback: Playback;
  readonly #chance: Chance;
  /** A value that the goal gets wrong, until the user corrects it. */
  readonly #misstated?: { right: string; wrong: string };
  #failed = 0;
  #lastWasFailing = false;

  constructor(
    lesson: Lesson & Wording,
    playback: Playback,
    chance: Chance,
    misstated?: { right: string; wrong: string },
  ) {
    this.#lesson = lesson;
    this.#playback = playback;
    this.#chance = chance;
    this.#misstated = misstated;
  }

  close(): void {}

  async chat({ messages }: ChatRequest): Promise<ChatReply> {
    this.messages = messages;
    const text = await this.#reply(messages.at(-1)?.content ?? '');
    this.messages = [...messages, { role: 'assistant', content: text }];
    return { text, truncated: false, prefilledTokens: 0 };
  }

  async #reply(news: string): Promise<string> {
    if (news.includes('the user rejected it.'))
      return formatStep({ action: 'fail', text: 'You rejected a step that the goal needs.' });
    if (this.#lastWasFailing) this.#failed++;
    const remaining = this.#lesson.script.slice(this.#playback.position() + this.#failed);
    const [next] = remaining;
    const gaveUp = this.#lastWasFailing && !next;
    this.#lastWasFailing = next?.fails === true;
    if (gaveUp)
      return formatStep({
        action: 'fail',
        text: `${/failed: (.*? is not on the page)/.exec(news)?.[1]?.replaceAll('"', '')}.`,
      });
    if (!next) return formatStep(this.#lesson.ending ?? { action: 'done' });

    const steps = await this.#batch(remaining, news);
    const slip = this.slips.size === 0 && !next.fails && this.#chance.odds(SLIP_ODDS) && this.#slip(steps, remaining);
    if (slip) this.slips.add(this.messages.filter(({ role }) => role === 'assistant').length);
    const rest = this.#restAt(this.#lesson.script.length - remaining.length + steps.length);
    const plan = rest && !next.fails ? [`# ${rest}`] : [];
    return slip || [...plan, ...steps.map(formatStep)].join('\n');
  }

  /** A link that comes after the goal's own steps is the one that a search was made for. */
  #restAt(position: number): string | undefined {
    const step = this.#lesson.script[position]?.step;
    const target = step && targetOf(step);
    return this.#lesson.rests[position] ?? (target?.role === 'link' ? `open ${target.name}` : undefined);
  }

  /** A label that the page does not have, or `done` with the form still unsent. */
  #slip([step]: Step[], remaining: ScriptStep[]): string | undefined {
    const target = step && targetOf(step);
    const isUnsent =
      remaining.length === 1 && this.#playback.page().entries.some(({ flags }) => flags.includes('edited'));
    if (isUnsent || !step || !target) return isUnsent ? 'done' : undefined;
    const name = this.#chance.pick([
      `${target.name} ${this.#chance.pick('page|button|field|and|link')}`,
      this.#chance.fake.word.noun(),
    ]);
    return formatStep({ ...step, target: { ...target, name } } as Step);
  }

  /** The steps that can be planned on this page: up to the first that may change what is on it. */
  async #batch(remaining: ScriptStep[], news: string): Promise<Step[]> {
    const steps: Step[] = [];
    for (const { step } of remaining.slice(0, MAX_STEPS_PER_REPLY)) {
      const target = targetOf(step);
      const worded = target ? ({ ...step, target: await this.#asSeen(step, target, news) } as Step) : step;
      const corrected = this.messages.some(({ content }) => content.includes('the user rejected it and says'));
      const isMisstated = worded.action === 'type' && worded.text === this.#misstated?.right && !corrected;
      steps.push(isMisstated ? { ...worded, text: this.#misstated.wrong } : worded);
      if (!isEdit(step) || (step.action === 'type' && step.submit)) break;
    }
    return steps;
  }

  /** The target in the view's own words. It is told from its namesakes only once the actor has asked for that. */
  async #asSeen(step: Step, target: Target, news: string): Promise<Target> {
    const pick = await actor.pick(this.#playback.page(), target, step.action, never);
    if (!pick.sure) return target;
    const name = clip(pick.entry.name, NAME_LENGTH);
    const seen = this.messages.some(({ role, content }) => role === 'user' && content.includes(quote(name)));
    // A reply that the planner could not have known would teach it to make names up.
    this.hasGuessed ||= !seen && !holds(fold(this.messages[0]?.content ?? ''), fold(target.name));
    const ordinal = news.includes('is ambiguous') ? target.ordinal : undefined;
    return {
      role: isControl(pick.entry) ? pick.entry.role : undefined,
      name: seen ? name : target.name,
      near: target.near,
      ordinal,
    };
  }
}
