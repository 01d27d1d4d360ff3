import { FIELDS } from '../../page/roles.ts';
import { has, type Snapshot } from '../../page/snapshot.ts';
import { layerOf } from '../../page/structure.ts';
import { fold, quote } from '../../page/words.ts';
import type { Desk, Report } from '../desk.ts';
import { TaskEnd } from '../execute.ts';
import { resolve } from '../locate.ts';
import { type Step, targetOf } from '../step.ts';

const CAPTCHA =
  /\b(captcha|im not a robot|i am (not a robot|human)|(verify|confirm|prove) (that )?(you are|youre) (a )?human)\b/;
const LOGIN = /\b(log ?in|log ?on|sign ?in|anmelden|connexion|iniciar sesion)\b/;

export async function ask(desk: Desk, question: string): Promise<Report> {
  const answer = await desk.task.user.answer(question);
  if (answer === undefined) throw new TaskEnd('needs-input', question);
  await desk.task.browser.wasTouched();
  desk.gate.provenance.addUserText(answer);
  desk.progress.notes.push(`the user says ${quote(answer)}`);
  return { text: `the user says ${quote(answer)}.` };
}

export async function handOver({ task }: Desk, reason: string): Promise<Report> {
  if (!(await task.user.waitToResume(reason))) throw new TaskEnd('needs-input', reason);
  await task.browser.wasTouched();
  return { text: 'the user has handed the tab back.' };
}

function wallOn(page: Snapshot): 'captcha' | 'login' | undefined {
  const fields = page.entries.filter(
    (entry) => (FIELDS.has(entry.role) || entry.role === 'checkbox') && !has(entry, 'searches'),
  );
  if (fields.some((field) => CAPTCHA.test(fold(field.name)) && !has(field, 'checked') && !field.value))
    return 'captcha';
  const [password, ...others] = fields.filter(({ input }) => input === 'password');
  if (!password || others.length > 0 || password.value || fields.length > 4) return undefined;
  // A login box beside a page's content keeps nobody out.
  const titles = [page.title, password.heading?.name ?? '', layerOf(password)?.name ?? ''];
  return titles.some((title) => LOGIN.test(fold(title))) && (page.entries.length < 150 || layerOf(password))
    ? 'login'
    : undefined;
}

/** Why the user must take over, where the page is a login or a CAPTCHA and the planner's steps are no way through. */
export async function reasonToHandOver(desk: Desk, page: Snapshot, steps: Step[]): Promise<string | undefined> {
  const wall = wallOn(page);
  const [first] = steps;
  if (!wall || !first || first.action === 'handover') return undefined;
  const resolved = await Promise.all(steps.map((step) => resolve(desk.task, page, step)));
  const isLost = first.action === 'fail' || 'error' in (resolved[0] ?? {});
  const actions = resolved.flatMap((each) => ('error' in each ? [] : [each.step]));

  if (wall === 'captcha') {
    const next = actions[0] && targetOf(actions[0]);
    const tries = next && (CAPTCHA.test(fold(next.name)) || has(next, 'submits'));
    return isLost || tries ? 'This page wants proof that you are a person. Give it, and Tiller goes on.' : undefined;
  }
  const goal = fold(desk.task.goal);
  const guesses = actions.some(
    (step) => step.action === 'type' && has(step.target, 'secret') && !desk.gate.provenance.userSaid(step.text),
  );
  // A goal may be to reach this very page, or give the password.
  const isStuck =
    (isLost || first.action === 'done') &&
    !LOGIN.test(goal) &&
    !goal.includes('password') &&
    !/\blog ?out|sign ?out/.test(goal);
  return guesses || isStuck ? 'This page wants you to sign in. Do that, and Tiller goes on.' : undefined;
}
