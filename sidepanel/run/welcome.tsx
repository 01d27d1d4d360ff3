import logo from '../../icons/tiller.svg';
import { takeInterruptedStep } from '../host/run-in-tab.ts';
import { WebLlmTrial } from '../settings/webllm-trial.tsx';
import { choice, recommended } from '../state/choice.ts';
import { changeSettings, settings } from '../state/settings.ts';
import { Card } from '../ui/card.tsx';
import { StepText } from './steps.tsx';

const EXAMPLES = [
  'Open the Pricing page',
  'Search for "tides" and open the first result',
  'Tick "Newsletter" and save',
];

const interrupted = await takeInterruptedStep();

export function Welcome() {
  return (
    <>
      {interrupted && (
        <Card title="A step was interrupted" tone="grave">
          <StepText step={interrupted} />
          <p class="note">The panel closed during this step, so it may or may not have happened. Check the page.</p>
        </Card>
      )}
      <div class="empty">
        <img src={logo} alt="" width="52" height="52" />
        <h2>Say what you want done</h2>
        <p>
          Tiller works in the tab beside it, and asks before it changes anything.{' '}
          {choice.value.kind === 'endpoint'
            ? 'What it reads goes to your endpoint.'
            : 'Its models run on this machine.'}
        </p>
        <ul class="examples" aria-label="Examples">
          {EXAMPLES.map((example) => (
            <li key={example}>{example}</li>
          ))}
        </ul>
      </div>
      {recommended.value && settings.value.recommendWebLlm && (
        <Card title="This machine can run a stronger planner" tone="plain">
          <p class="note">
            The built-in planner suits literal goals. {recommended.value} is meant for open-ended ones.
          </p>
          <WebLlmTrial id={recommended.value} />
          <div class="links">
            <button type="button" onClick={() => changeSettings({ recommendWebLlm: false })}>
              No thanks
            </button>
          </div>
        </Card>
      )}
    </>
  );
}
