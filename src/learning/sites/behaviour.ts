/** What an element of a generated site does when it is clicked, or a form when it is sent. Ids name elements. */
export interface Behaviour {
  confirm?: string;
  toggle?: string;
  remove?: string;
  say?: string;
  relabel?: string;
  go?: string;
}

export const does = (behaviour: Behaviour): { 'data-does': string } => ({ 'data-does': JSON.stringify(behaviour) });

export const SCRIPT = `
const byId = (id) => document.getElementById(id);
function act(event, element) {
  const { confirm: question, toggle, remove, say, relabel, go } = JSON.parse(element.dataset.does);
  event.preventDefault();
  if (question && !confirm(question)) return;
  if (toggle) byId(toggle).hidden = !byId(toggle).hidden;
  if (element.ariaExpanded) element.ariaExpanded = !byId(toggle).hidden;
  if (remove) byId(remove).remove();
  if (say) byId('message').textContent = say;
  if (relabel) element.textContent = relabel;
  if (go) location.href = go;
  element.classList.toggle('used');
}
addEventListener('click', (event) => {
  const element = event.target.closest('[data-does]:not(form)');
  if (element) act(event, element);
});
addEventListener('submit', (event) => event.target.dataset.does && act(event, event.target));
addEventListener('input', ({ target }) => target.dataset.reveals && (byId(target.dataset.reveals).hidden = false));
`;

export const STYLE = `
body { font: 14px sans-serif; margin: 8px } a, button, label { margin-right: 8px } [hidden] { display: none !important }
.row, .bar { display: flex; flex-wrap: wrap; gap: 8px; align-items: center } .columns { display: flex; gap: 24px }
.side { width: 220px; flex: none } .side a { display: block } .grow { flex: 1 } .plain { cursor: pointer }
.veil { position: fixed; inset: 0; background: #0008 } .veil > div { background: white; margin: 200px auto; width: 400px; padding: 24px }
.drop { position: absolute; background: white; border: 1px solid; z-index: 1 } .drop a { display: block }
`;
