import type { ComponentChildren } from 'preact';
import { ACTIONS, field, nameKind, SENDS, sentence, title, toggleLabel } from './labels.ts';
import type { Site } from './site.tsx';

type Block = (site: Site) => ComponentChildren;

const prose: Block = (site) => (
  <>
    <h2>{title(site.chance)}</h2>
    {site.chance.times(1, 3, () => (
      <p>
        {sentence(site.chance)}. {site.chance.odds(0.5) && site.link(site.unique(nameKind(site.chance)))}{' '}
        {sentence(site.chance)}.
      </p>
    ))}
  </>
);

const index: Block = (site) => {
  const name = nameKind(site.chance);
  return (
    <ul>
      {site.chance.times(3, site.chance.pick([6, 30]), () => (
        <li>{site.link(site.unique(name))}</li>
      ))}
    </ul>
  );
};

const toolbar: Block = (site) => (
  <div class="bar">
    {site.chance.times(1, 5, () => (
      <button type="button">{site.unique(() => site.chance.pick(ACTIONS))}</button>
    ))}
  </div>
);

const facts: Block = ({ chance }) => (
  <table>
    {chance
      .times(2, 6, () => field(chance))
      .map(({ label, value }) => (
        <tr>
          <td>{label}</td>
          <td>{value}</td>
        </tr>
      ))}
  </table>
);

const otherForm: Block = (site) => {
  const { chance } = site;
  return (
    <form method="post">
      {chance.times(1, 2, () => (
        <p>
          <label>
            {site.unique(() => field(chance).label)} <input />
          </label>
        </p>
      ))}
      {chance.odds(0.3) && (
        <label>
          <input type="checkbox" /> {site.unique(() => toggleLabel(chance))}
        </label>
      )}
      <button type="submit">{site.unique(() => chance.pick(SENDS))}</button>
    </form>
  );
};

/** What real pages have around the thing that a goal is about. */
export function clutter(site: Site, min: number, max: number, withForms = true): ComponentChildren[] {
  const blocks: [number, Block][] = [
    [4, prose],
    [2, index],
    [2, toolbar],
    [1, facts],
    [withForms ? 1.5 : 0.001, otherForm],
  ];
  return site.chance.times(min, max, () => site.chance.weighted(blocks)(site));
}

export function modal(site: Site, id: string, heading: string, content: ComponentChildren): ComponentChildren {
  const roles =
    site.semantic &&
    ({ role: 'dialog', 'aria-modal': true, 'aria-label': site.chance.odds(0.5) ? heading : undefined } as const);
  return (
    <div id={id} class="veil" hidden>
      <div {...roles}>
        <h3>{heading}</h3>
        {content}
      </div>
    </div>
  );
}
