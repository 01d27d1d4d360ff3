import type { Approval, ApprovalRequest } from '../../src/agent/user.ts';
import { Card } from '../ui/card.tsx';
import { Form } from '../ui/form.tsx';
import { Scroller } from '../ui/scroller.tsx';
import { StepText } from './steps.tsx';

interface Props {
  request: ApprovalRequest;
  reply(approval: Approval): void;
}

export function ApprovalCard({ request: { site, steps, list, reason, grave }, reply }: Props) {
  // The second half of a double click would land on the next card.
  const approve = (scope: 'once' | 'task' | 'always') => (event: MouseEvent) => {
    if (event.detail < 2) reply({ kind: 'approve', scope });
  };
  return (
    <Card
      title={steps.length > 1 ? `Take these ${steps.length} steps?` : 'Take this step?'}
      tone={grave ? 'grave' : 'ask'}
      takesFocus
    >
      <ol class="proposed">
        {steps.map((step, index) => (
          <li key={index}>
            <StepText step={step} />
          </li>
        ))}
      </ol>
      {list.length > 0 && (
        <Scroller label="What this applies to">
          <ul>
            {list.map((item, index) => (
              <li key={index}>{item}</li>
            ))}
          </ul>
        </Scroller>
      )}
      <p class="note">
        On <b>{site}</b>. Tiller asks because this {reason}.
      </p>
      <Form onSubmit={(field) => reply({ kind: 'reject', correction: field('correction') || undefined })}>
        <button type="button" class="primary" onClick={approve('once')}>
          Approve
        </button>
        <div class="row">
          <input
            class="grow"
            name="correction"
            aria-label="Correction"
            placeholder="What to do instead (optional)"
            autocomplete="off"
          />
          <button type="submit">Reject</button>
        </div>
      </Form>
      {!grave && (
        <div class="links">
          <button type="button" onClick={approve('task')}>
            Allow this site for this task
          </button>
          <button type="button" onClick={approve('always')}>
            Always allow this site
          </button>
        </div>
      )}
    </Card>
  );
}
