import { useSignal } from '@preact/signals';
import type { TaskResult } from '../../src/agent/events.ts';
import { retryTask } from '../state/start-task.ts';
import { doneSteps, type Task } from '../state/task.ts';
import { Card } from '../ui/card.tsx';
import { Form } from '../ui/form.tsx';
import { count } from '../ui/words.ts';
import { OtherPlanners } from './other-planners.tsx';
import { SourceQuote } from './source-quote.tsx';

interface Props {
  ended: Task;
  result: TaskResult;
}

function Retry({ ended, children }: { ended: Task; children: string }) {
  return (
    <button type="button" onClick={() => retryTask(ended)}>
      {children}
    </button>
  );
}

function Failure({ ended, result }: Props) {
  const handedOver = useSignal(false);
  const done = doneSteps(ended).length;
  if (handedOver.value) {
    return (
      <Card key="handed-over" title="The tab is yours" tone="ask" takesFocus>
        <p>Do the part that stood in the way. Then finish it yourself, or let Tiller go on from there.</p>
        <Retry ended={ended}>Hand back to Tiller</Retry>
      </Card>
    );
  }
  return (
    <Card title="Tiller could not finish" tone="bad">
      <p>{result.reason}</p>
      <p class="note">{done > 0 ? `It completed ${count(done, 'step')}, ticked above.` : 'It completed no steps.'}</p>
      <Form onSubmit={(field) => retryTask(ended, field('hint'))}>
        <div class="row">
          <input
            class="grow"
            name="hint"
            aria-label="Hint"
            placeholder="Give it a hint (optional)"
            autocomplete="off"
          />
          <button type="submit">Try again</button>
        </div>
      </Form>
      <div class="links">
        <button type="button" onClick={() => (handedOver.value = true)}>
          Take over yourself
        </button>
        <OtherPlanners ended={ended} direction="larger" />
      </div>
    </Card>
  );
}

export function Ending({ ended, result }: Props) {
  if (result.status === 'done') {
    return (
      <Card title="Done" tone="good">
        {result.answer && <p class="answer">{result.answer}</p>}
        {result.source && <SourceQuote source={result.source} />}
        <p class="note">
          {count(result.steps, 'step')} in {count(Math.ceil(result.ms / 1000), 'second')}
        </p>
      </Card>
    );
  }
  if (result.status === 'stopped') {
    return (
      <Card title="Stopped" tone="plain">
        <p>{result.reason}</p>
        <Retry ended={ended}>Continue on this page</Retry>
      </Card>
    );
  }
  if (ended.phase !== 'preparing') return <Failure ended={ended} result={result} />;
  return (
    <Card title="The planner is not ready" tone="bad">
      <p>{result.reason}</p>
      <Retry ended={ended}>Try again</Retry>
      <div class="links">
        <OtherPlanners ended={ended} direction="smaller" />
      </div>
    </Card>
  );
}
