import { choice } from '../state/choice.ts';
import { inUse, releasePlanner } from '../state/planner.ts';
import { changeSettings, launch, settings } from '../state/settings.ts';
import { modelsOf, removeStored, storedModels } from '../state/stored-models.ts';
import { Form } from '../ui/form.tsx';
import { formatBytes } from '../ui/words.ts';

async function remove(id: string): Promise<void> {
  if (modelsOf(choice.value).some((model) => model.id === id)) releasePlanner();
  await removeStored(id);
}

export function ModelsSection() {
  const present = storedModels.value.filter(({ usedBytes }) => usedBytes > 0);
  return (
    <section>
      <h2>Stored models</h2>
      {present.length === 0 && <p class="note">None yet.</p>}
      <ul class="list">
        {present.map(({ id, label, stored, usedBytes }) => (
          <li key={id}>
            <Form onSubmit={() => remove(id)}>
              <div class="row">
                <span class="grow">
                  {label}{' '}
                  <span class="note">
                    {formatBytes(usedBytes)}
                    {!stored && ', partly downloaded'}
                  </span>
                </span>
                <button type="submit" aria-label={`Remove ${label}`} disabled={inUse.value}>
                  Remove
                </button>
              </div>
            </Form>
          </li>
        ))}
      </ul>
      <Form onSubmit={(field) => changeSettings({ mirror: field('mirror') || undefined })} confirmation="Saved.">
        <div class="row">
          <label class="grow">
            Mirror for downloads
            <input
              name="mirror"
              type="url"
              pattern="https?://.+"
              defaultValue={settings.value.mirror}
              placeholder="https://huggingface.co"
            />
          </label>
          <button type="submit" aria-label="Save the mirror">
            Save
          </button>
        </div>
      </Form>
      {launch.value && <p class="note">For now the command line serves the built-in models, from its own cache.</p>}
    </section>
  );
}
