import { randomUUID } from 'node:crypto';

/** Calls a route under `/api/v1/`: a GET, or with a body a POST. Gives undefined for what does not exist. */
export type GiteaApi = <Reply>(route: string, body?: object, method?: string) => Promise<Reply | undefined>;

const USERS = { ines: 'Ines Duarte', kofi: 'Kofi Mensah', marta: 'Marta Novak' };
const ORGANISATIONS = ['allotment-society', 'seed-savers'];
const REPOSITORIES = {
  'weather-station': 'Firmware for the rain gauge and wind vane',
  'plot-planner': 'Crop rotation on a map of the plots',
  'irrigation-timer': 'Opens the valves at dawn',
  'recipe-book': 'What to cook with a glut',
  'hive-monitor': 'Weighs the beehives',
  newsletter: 'The quarterly letter to members',
};
/** The repositories that also get issues, labels, milestones, branches and collaborators. */
const ACTIVE = ['weather-station', 'plot-planner'];
const ISSUES = ['Battery drains overnight', 'Export to spreadsheet', 'Wrong timezone in charts', 'Add a dark theme'];
const LABELS = { bug: '#ee0701', enhancement: '#84b6eb', question: '#cc317c', duplicate: '#cccccc' };
const MILESTONES = ['Spring release', 'Summer release', 'Autumn release', 'Winter cleanup'];
const BRANCHES = ['old-layout', 'faster-charts', 'metric-units'];

export async function seedGitea(api: GiteaApi): Promise<void> {
  for (const [username, full_name] of Object.entries(USERS)) {
    await api('admin/users', { username, full_name, email: `${username}@example.org`, password: randomUUID() });
  }
  await api('user/emails', { emails: ['robin@garden.example', 'robin@work.example', 'robin@old.example'] });
  for (const username of ORGANISATIONS) await api('orgs', { username });
  for (const [name, description] of Object.entries(REPOSITORIES)) {
    await api('user/repos', { name, description, auto_init: true, readme: 'Default' });
  }
  for (const name of ACTIVE) {
    const repository = `repos/robin/${name}`;
    for (const title of ISSUES) await api(`${repository}/issues`, { title });
    for (const [label, color] of Object.entries(LABELS)) await api(`${repository}/labels`, { name: label, color });
    for (const title of MILESTONES) await api(`${repository}/milestones`, { title });
    for (const branch of BRANCHES) await api(`${repository}/branches`, { new_branch_name: branch });
    for (const user of Object.keys(USERS)) await api(`${repository}/collaborators/${user}`, {}, 'PUT');
  }
}
