import { changeSettings, settings } from '../state/settings.ts';
import { Form } from '../ui/form.tsx';
import { DetailsSection } from './details-section.tsx';
import { ModelsSection } from './models-section.tsx';
import { PlannerSection } from './planner-section.tsx';
import { SitesSection } from './sites-section.tsx';
import { ToolsSection } from './tools-section.tsx';

export function SettingsTab() {
  return (
    <div class="settings">
      <PlannerSection />
      <section>
        <h2>Tasks</h2>
        <Form onSubmit={(field) => changeSettings({ maxTurns: Number(field('turns')) })} confirmation="Saved.">
          <div class="row">
            <label class="grow">
              Limit of planner turns
              <input name="turns" type="number" min="1" required defaultValue={String(settings.value.maxTurns)} />
            </label>
            <button type="submit" aria-label="Save the limit">
              Save
            </button>
          </div>
        </Form>
      </section>
      <DetailsSection />
      <ToolsSection />
      <SitesSection />
      <ModelsSection />
    </div>
  );
}
