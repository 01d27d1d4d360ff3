import { parseDetails } from '../../src/tools/details.ts';
import { changeSettings, settings } from '../state/settings.ts';
import { Form } from '../ui/form.tsx';

export function DetailsSection() {
  const text = settings.value.details.map(({ label, value }) => `${label}: ${value}`).join('\n');
  return (
    <section>
      <h2>My details</h2>
      <p class="note">
        Tiller fills forms from these when you ask it to. It never fills a password or card field from them.
      </p>
      <Form onSubmit={(field) => changeSettings({ details: parseDetails(field('details')) })} confirmation="Saved.">
        <textarea
          name="details"
          aria-label="My details"
          rows={5}
          placeholder={'Name: …\nEmail: …\nPostcode: …'}
          spellcheck={false}
          defaultValue={text}
        />
        <button type="submit">Save my details</button>
      </Form>
    </section>
  );
}
