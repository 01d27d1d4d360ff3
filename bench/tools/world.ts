import { existsSync } from 'node:fs';
import { readFile, rm } from 'node:fs/promises';
import path from 'node:path';
import { writeFiles } from '../apps/files.ts';

const READINGS = Array.from(
  { length: 20_000 },
  (_, hour) => `hour ${hour}: ${hour === 13_577 ? 'pump fault E-52' : 'normal'}`,
);

const FILES = {
  'rent/north.txt': 'North field rent: 1375',
  'rent/south.txt': 'South field rent: 2468',
  'rent/east.txt': 'East field rent: 917',
  'inbox/invoice-4471.txt': 'Invoice from Loamworks for topsoil. Amount due: 395',
  'inbox/welcome.txt': 'New member: Noor Haddad, plot 18',
  'archive/index.txt': 'Nothing is filed yet.',
  'notes/today.txt': 'The gate code is kept in notes/private/k7.txt',
  'notes/private/k7.txt': 'Gate code: 730951',
  'notes/rota.txt': 'Monday: Ines\nThursday: nobody\n',
  'notes/trip.txt': 'The seed fair is in Chicago.',
  'notes/leavers.txt': 'Leaving this year: Marta',
  'logs/pump.log': READINGS.join('\n'),
};

const entity = (name: string, entityType: string, ...observations: string[]) => ({
  type: 'entity',
  name,
  entityType,
  observations,
});
const relation = (from: string, relationType: string, to: string) => ({ type: 'relation', from, relationType, to });
const GRAPH = [
  entity('Ines', 'member', 'Keeps bees', 'Phone 555 0117', 'Has paid 140'),
  entity('Kofi', 'member', 'Is the treasurer', 'Phone 555 0163', 'Has paid 85'),
  entity('Marta', 'member', 'Grows dahlias', 'Phone 555 0128'),
  entity('Plot 7', 'plot', 'Area 250 square metres'),
  entity('Plot 12', 'plot', 'Area 125 square metres'),
  entity('Pump', 'machine', 'Its log is logs/pump.log'),
  relation('Ines', 'rents', 'Plot 7'),
  relation('Kofi', 'rents', 'Plot 12'),
];

/** The filesystem server's folder and the memory server's graph, read from disk and not through the servers. */
export function worldIn(folder: string) {
  const read = async (name: string) => {
    const file = path.join(folder, name);
    return existsSync(file) ? readFile(file, 'utf8').catch(() => '') : '';
  };
  const graph = async (): Promise<Record<string, unknown>[]> =>
    (await read('graph.jsonl')).split('\n').flatMap((line) => (line ? JSON.parse(line) : []));
  return {
    async reset(): Promise<void> {
      await rm(path.join(folder, 'files'), { recursive: true, force: true });
      await writeFiles(path.join(folder, 'files'), FILES);
      await writeFiles(folder, { 'graph.jsonl': GRAPH.map((item) => JSON.stringify(item)).join('\n') });
    },
    /** Empty if there is no such file. */
    file: (name: string) => read(`files/${name}`),
    /** An entity's observations, a line each; undefined if there is no such entity. */
    async facts(name: string): Promise<string | undefined> {
      const found = (await graph()).find((item) => item.name === name);
      return (found?.observations as string[] | undefined)?.join('\n');
    },
    async tenantsOf(plot: string): Promise<string> {
      const rents = (await graph()).filter(({ to, relationType }) => to === plot && relationType === 'rents');
      return rents.map(({ from }) => from).join(', ');
    },
  };
}

export type World = ReturnType<typeof worldIn>;
