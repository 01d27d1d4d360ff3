import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import type { SitePermission } from '../../src/agent/user.ts';
import { siteOf } from '../../src/page/site.ts';
import { listSites, revokeSite, sitePermissions } from '../host/database.ts';
import { Form } from '../ui/form.tsx';

function siteFrom(text: string): string {
  const url = /^https?:\/\//i.test(text) ? text : `https://${text}`;
  if (/\s/.test(text) || !URL.canParse(url)) throw new Error('Type a site’s address, such as example.com.');
  return siteOf(url);
}

export function SitesSection() {
  const sites = useSignal<[string, SitePermission][]>([]);
  async function refresh(): Promise<void> {
    sites.value = await listSites();
  }
  useEffect(() => void refresh(), []);

  async function forbid(field: (name: string) => string, form: HTMLFormElement): Promise<void> {
    await sitePermissions.set(siteFrom(field('site')), 'never');
    form.reset();
    await refresh();
  }

  return (
    <section>
      <h2>Site permissions</h2>
      <p class="note">On a site that you allow, Tiller still asks before it sends, pays, deletes or uploads.</p>
      <ul class="list">
        {sites.value.map(([site, permission]) => (
          <li key={site} class="row">
            <span class="grow">
              {site} <span class="note">{permission === 'always' ? 'Always allowed' : 'Never allowed'}</span>
            </span>
            <button type="button" aria-label={`Revoke ${site}`} onClick={() => revokeSite(site).then(refresh)}>
              Revoke
            </button>
          </li>
        ))}
      </ul>
      <Form onSubmit={forbid}>
        <div class="row">
          <input
            class="grow"
            name="site"
            aria-label="Site to keep Tiller off"
            placeholder="example.com"
            spellcheck={false}
          />
          <button type="submit">Never allow</button>
        </div>
      </Form>
    </section>
  );
}
