import { html } from 'hono/html';
import { GUIDES, PREFERENCES, type Shop } from './shop.ts';

export const FIRST_GOAL = 'Open the Settings page, tick "Tide alerts" and save';

const EXAMPLES = [
  'Open the Orders page',
  'Search for "anchor" and open the first result',
  FIRST_GOAL,
  'On the Contact page, enter "Opening hours" as Subject and "Are you open on Sunday?" as Message, and send it',
  'On the Orders page, click Archive in the row for "Storm lantern"',
];

const LINKS = { Home: '/', Guides: '/guides', Orders: '/orders', Contact: '/contact', Settings: '/settings' };

type Html = ReturnType<typeof html>;

function page(title: string, body: Html, notice?: string): Html {
  const links = Object.entries(LINKS).map(
    ([name, href]) => html`<a href="${href}" aria-current="${name === title ? 'page' : 'false'}">${name}</a>`,
  );
  return html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · Harbour Supplies</title>
<link rel="stylesheet" href="/style.css">
<header>
  <strong>Harbour Supplies</strong>
  <nav>${links}</nav>
  <form role="search" action="/guides">
    <input type="search" name="q" aria-label="Search" placeholder="Search guides"><button>Search</button>
  </form>
</header>
<main><h1>${title}</h1>${notice && html`<p role="status">${notice}</p>`}${body}</main>
</html>`;
}

export const home = (): Html =>
  page(
    'Home',
    html`<p>This shop is made up, and runs on your machine, so that you can try Tiller where nothing can go wrong.</p>
    <h2>Goals to type into the side panel</h2>
    <ul class="cards">${EXAMPLES.map((goal) => html`<li>${goal}</li>`)}</ul>`,
  );

export function guides(query = ''): Html {
  const found = GUIDES.filter(({ title, text }) => `${title} ${text}`.toLowerCase().includes(query.toLowerCase()));
  const items = found.map((each) => html`<li><a href="/guides/${GUIDES.indexOf(each)}">${each.title}</a></li>`);
  const list = found.length > 0 ? html`<ul class="cards">${items}</ul>` : html`<p>No guide matches.</p>`;
  return page(query ? `Results for ${query}` : 'Guides', list);
}

export const article = (title: string, text: string): Html => page(title, html`<p>${text}</p>`);

export function orders(shop: Shop, notice?: string): Html {
  const rows = shop.orders.map(
    ({ item, price, archived }) => html`<tr><td>${item}</td><td>${price}</td><td>${archived ? 'Archived' : 'Open'}</td>
      <td><form method="post"><button name="item" value="${item}">${archived ? 'Restore' : 'Archive'}</button></form></td></tr>`,
  );
  const head = html`<tr><th>Item</th><th>Price</th><th>Status</th><th>Action</th></tr>`;
  return page('Orders', html`<table><thead>${head}</thead><tbody>${rows}</tbody></table>`, notice);
}

export const contact = (notice?: string): Html =>
  page(
    'Contact',
    html`<form method="post" class="sheet">
      <label>Subject <input name="subject" required></label>
      <label>Message <textarea name="message" rows="4" required></textarea></label>
      <button>Send</button>
    </form>`,
    notice,
  );

export function settings(shop: Shop, notice?: string): Html {
  const boxes = PREFERENCES.map(
    (name) =>
      html`<label><input type="checkbox" name="${name}" ${shop.preferences.includes(name) && 'checked'}> ${name}</label>`,
  );
  return page('Settings', html`<form method="post" class="sheet">${boxes}<button>Save</button></form>`, notice);
}
