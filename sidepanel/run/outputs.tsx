import { type Attachment, bytesOf } from '../../src/agent/attachment.ts';
import { csvFile } from '../../src/agent/chores/tables.ts';
import type { Table } from '../../src/tools/table/table.ts';
import type { RowLine } from '../state/task.ts';
import { Scroller } from '../ui/scroller.tsx';
import { count } from '../ui/words.ts';

const SHOWN_ROWS = 50;

function download(file: Attachment): void {
  const href = URL.createObjectURL(new Blob([bytesOf(file)], { type: file.type }));
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  URL.revokeObjectURL(href);
}

export function SavedFile({ file }: { file: Attachment }) {
  return (
    <button type="button" onClick={() => download(file)}>
      Download {file.name}
    </button>
  );
}

export function TableView({ table }: { table: Table }) {
  const { name, columns, rows, incomplete } = table;
  return (
    <div class="stack">
      <Scroller label={name || 'Table'}>
        <table>
          <thead>
            <tr>
              {columns.map((column) => (
                <th key={column}>{column}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.slice(0, SHOWN_ROWS).map(({ cells, link }, row) => (
              <tr key={row}>
                {cells.map((cell, column) => (
                  <td key={column}>
                    {column === 0 && cell && link?.startsWith('http') ? (
                      <a href={link} target="_blank" rel="noreferrer">
                        {cell}
                      </a>
                    ) : (
                      cell
                    )}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      <div class="row">
        <p class="note grow">
          {rows.length > SHOWN_ROWS && `The first ${SHOWN_ROWS} of `}
          {count(rows.length, 'row')}.{incomplete && ` Some may be missing: ${incomplete}.`}
        </p>
        <button type="button" onClick={() => download(csvFile(table))}>
          Save as CSV
        </button>
      </div>
    </div>
  );
}

export function RowStatuses({ rows }: { rows: RowLine[] }) {
  return (
    <Scroller label="Rows">
      <table>
        <tbody>
          {rows.map(({ label, status, detail }, index) => (
            <tr key={index}>
              <td>{label}</td>
              <td class={`row-status ${status}`}>{detail ? `${status}: ${detail}` : status}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}
