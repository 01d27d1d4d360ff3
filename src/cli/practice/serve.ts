import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import { article, contact, guides, home, orders, settings } from './pages.ts';
import { GUIDES, newShop, PREFERENCES, type Shop } from './shop.ts';
import { STYLE } from './style.ts';

export interface PracticeSite {
  url: string;
  shop: Shop;
  close(): void;
}

function routes(shop: Shop): Hono {
  return new Hono()
    .get('/', (c) => c.html(home()))
    .get('/style.css', (c) => c.body(STYLE, 200, { 'content-type': 'text/css' }))
    .get('/guides', (c) => c.html(guides(c.req.query('q')?.trim())))
    .get('/guides/:index', (c) => {
      const guide = GUIDES[Number(c.req.param('index'))];
      return guide ? c.html(article(guide.title, guide.text)) : c.notFound();
    })
    .get('/orders', (c) => c.html(orders(shop)))
    .post('/orders', async (c) => {
      const { item } = await c.req.parseBody();
      const order = shop.orders.find((each) => each.item === item);
      if (!order) return c.notFound();
      order.archived = !order.archived;
      return c.html(orders(shop, `${order.item} was ${order.archived ? 'archived' : 'restored'}.`));
    })
    .get('/contact', (c) => c.html(contact()))
    .post('/contact', async (c) => {
      const { subject, message } = await c.req.parseBody();
      shop.messages.push({ subject: String(subject), message: String(message) });
      return c.html(contact('Your message was sent.'));
    })
    .get('/settings', (c) => c.html(settings(shop)))
    .post('/settings', async (c) => {
      const ticked = await c.req.parseBody();
      shop.preferences = PREFERENCES.filter((name) => name in ticked);
      return c.html(settings(shop, 'Your settings were saved.'));
    })
    .notFound((c) => c.html(article('Not found', 'The shop has no such page.'), 404));
}

/** Serves a made-up shop on loopback. */
export async function servePractice(): Promise<PracticeSite> {
  const shop = newShop();
  // The model downloads in this process need Node's own Request and Response.
  const server = createServer(getRequestListener(routes(shop).fetch, { overrideGlobalObjects: false }));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  return { url, shop, close: () => server.close().closeAllConnections() };
}
