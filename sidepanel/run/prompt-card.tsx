import type { Prompt } from '../state/prompt.ts';
import { Card } from '../ui/card.tsx';
import { Form } from '../ui/form.tsx';
import { ApprovalCard } from './approval-card.tsx';

export function PromptCard({ prompt }: { prompt: Prompt }) {
  if (prompt.kind === 'approval') return <ApprovalCard request={prompt.request} reply={prompt.reply} />;
  if (prompt.kind === 'paused') {
    return (
      <Card title={prompt.reason ? 'The tab is yours' : 'Paused'} tone="ask" takesFocus>
        <p>
          {prompt.reason ?? 'You are using the page, so Tiller is waiting.'} It reads the page again when you resume.
        </p>
        <button type="button" class="primary" onClick={() => prompt.reply(true)}>
          Resume
        </button>
      </Card>
    );
  }
  return (
    <Card title="Tiller has a question" tone="ask" takesFocus>
      <p>{prompt.question}</p>
      <Form onSubmit={(field) => prompt.reply(field('answer'))}>
        <div class="row">
          <input
            class="grow"
            name="answer"
            aria-label="Your answer"
            placeholder="Your answer"
            autocomplete="off"
            required
          />
          <button type="submit" class="primary">
            Send
          </button>
        </div>
      </Form>
    </Card>
  );
}
