export interface Row {
  cells: string[];
  /** Where the row's main link leads. */
  link?: string;
  /** Pixels from the start of what scrolls it, which tell identical rows apart while a list is scrolled. */
  top?: number;
}

export interface Table {
  name: string;
  /** Distinct and never empty. */
  columns: string[];
  rows: Row[];
  /** The language of the page, for numbers and dates that could be read two ways. */
  locale?: string;
  /** Footers and subtotals, which no operation counts. */
  totals?: Row[];
  /** Why rows may be missing. Every result that is worked out from the table repeats it. */
  incomplete?: string;
}

/** A table as one look at a document shows it. */
export interface PageTable extends Table {
  /** Equal for the same table on another page of results. */
  shape: string;
  /** One for each column, and steadier from page to page than the names that cards' columns are given. */
  keys: string[];
  /** How many rows the page says that there are in all. */
  stated?: number;
  /** The address that the document marks as `rel=next`. */
  next?: string;
}

/** Worded for the planner and the user alike. */
export interface Problem {
  error: string;
}

export const MAX_ROWS = 100_000;
export const MAX_COLUMNS = 200;

export function distinctNames(names: string[]): string[] {
  const taken = new Set<string>();
  return names.map((given, index) => {
    const stem = given || `Column ${index + 1}`;
    let name = stem;
    for (let count = 2; taken.has(name); count++) name = `${stem} ${count}`;
    taken.add(name);
    return name;
  });
}

export function cellsOf(table: Table, column: number): string[] {
  return table.rows.map(({ cells }) => cells[column] ?? '');
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
