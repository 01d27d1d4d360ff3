import { useLayoutEffect, useRef } from 'preact/hooks';
import { prompt } from '../state/prompt.ts';
import { type Task, task } from '../state/task.ts';
import { Ending } from './ending.tsx';
import { RowStatuses, SavedFile, TableView } from './outputs.tsx';
import { PromptCard } from './prompt-card.tsx';
import { Steps } from './steps.tsx';
import { Welcome } from './welcome.tsx';

function Transcript({ shown }: { shown: Task }) {
  const { goal, site, files, hints, plan, table, rows = [], saved = [], result } = shown;
  const transcript = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void transcript.current?.scrollIntoView({ block: 'end' }), [shown, prompt.value]);
  return (
    <div ref={transcript} class="transcript">
      <div class="goal">
        <p class="note">{[site, ...files.map(({ name }) => name)].join(' · ')}</p>
        <h2>{goal}</h2>
        {hints.map((hint) => (
          <p key={hint}>Hint: {hint}</p>
        ))}
      </div>
      <Steps shown={shown} />
      {table && <TableView table={table} />}
      {rows.length > 0 && <RowStatuses rows={rows} />}
      {saved.map((file, index) => (
        <SavedFile key={index} file={file} />
      ))}
      {!result && plan.length > 0 && (
        <div class="plan">
          <h3>Plan</h3>
          {plan.map((line) => (
            <p key={line}>{line}</p>
          ))}
        </div>
      )}
      {prompt.value && <PromptCard key={prompt.value.reply} prompt={prompt.value} />}
      <div aria-live="polite">{result && <Ending ended={shown} result={result} />}</div>
    </div>
  );
}

export function RunTab() {
  return task.value ? <Transcript key={task.value.id} shown={task.value} /> : <Welcome />;
}
