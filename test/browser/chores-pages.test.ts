import { expect, test } from 'vitest';
import { attached, openChores } from '../support/chores.ts';
import { pdfOf } from '../support/pdf.ts';

const { run, app, site, extension } = await openChores();

const filler = Array.from({ length: 3000 }, (_, index) => `<p>Paragraph ${index} is about gardening in general terms.`);
const longPage = site.serve(
  `<title>Terms</title>${filler.toSpliced(2500, 0, '<h2>Returns</h2><p>A refund takes nine working days.').join('')}`,
);

test('a question is answered from deep in a long page, with its source', async () => {
  const { news, source, status } = await run(longPage, 'How long does a refund take?', [
    'read "how long does a refund take"',
    'done "nine working days"',
  ]);
  expect(news[1]).toContain('A refund takes nine working days.');
  expect({ status, source }).toMatchObject({
    status: 'done',
    source: { place: longPage, text: expect.stringContaining('nine working days') },
  });
});

test('an answer that the page does not back is not passed on', async () => {
  const madeUp = await run(longPage, 'What is the phone number?', [
    'read "phone number"',
    'done "555 0100"',
    'done "555 0100"',
  ]);
  expect(madeUp.news[1]).toContain('The page says nothing about that.');
  expect(madeUp).toMatchObject({ status: 'failed', answer: null });
});

test('a PDF is read in its tab and as an attachment, and the source names its page', async () => {
  const pdf = pdfOf(['Welcome aboard.', 'The deposit is 450 euros.']);
  const url = site.serve((_, response) => response.writeHead(200, { 'content-type': 'application/pdf' }).end(pdf));
  const replies = ['read "deposit"', 'done "450 euros"'];
  expect((await run(url, 'What is the deposit?', replies)).source.place).toBe(`${url}, page 2`);
  const fromFile = await run(site.serve('<p>Nothing'), 'What is the deposit?', replies, {
    files: [attached('lease.pdf', pdf)],
  });
  expect(fromFile.source.place).toBe('lease.pdf, page 2');
});

test("a summary is the page's own key sentences", async () => {
  const url = site.serve(
    '<nav><a href=/>Home</a></nav><h1>Bees</h1><p>Honey bees keep their hive warm through winter by shivering. Keepers feed the hive sugar in autumn.',
  );
  expect((await run(url, 'summarise this', ['summarise', 'done'])).answer).toBe(
    'Honey bees keep their hive warm through winter by shivering. Keepers feed the hive sugar in autumn.',
  );
});

test('a form is filled from the details that it asks for, and from no others', async () => {
  const fields = ['Given name', 'Surname', 'Your e-mail', 'Company name', 'Emergency contact phone'].map(
    (label, index) => `<p><label>${label} <input name=f${index}></label>`,
  );
  const { url, posted } = app(
    () =>
      `<form method=post>${fields.join('')}<label>Country <select name=c><option>Peru<option>Norway</select></label><button>Join</button></form>`,
  );
  const details = Object.entries({
    Name: 'Ada Quill',
    Email: 'ada@example.org',
    Phone: '555 0100',
    Country: 'Norway',
  }).map(([label, value]) => ({ label, value }));
  const { news } = await run(url, 'join with my details', ['fill details', 'click "Join"', 'done'], { details });
  expect(posted).toEqual([{ f0: 'Ada', f1: 'Quill', f2: 'ada@example.org', f3: '', f4: '', c: 'Norway' }]);
  expect(news[1]).toContain('still empty: "Company name", "Emergency contact phone"');
  expect(news.join()).not.toContain('555 0100');
});

test('a form that already holds other values is not said to be filled', async () => {
  const url = site.serve('<form><label>Email <input value="old@example.org"></label></form>');
  const details = [{ label: 'Email', value: 'ada@example.org' }];
  expect((await run(url, 'use my details', ['fill details', 'done', 'done'], { details })).status).toBe('failed');
});

test('a draft is typed and left unsent', async () => {
  const { url, posted } = app(
    () => '<form method=post><div contenteditable role=textbox aria-label=Reply></div><button>Send</button></form>',
  );
  const { status, news } = await run(url, 'draft a reply', ['type "Thank you.\\nSee you soon." into "Reply"', 'done']);
  expect(news[1]).toContain('textbox "Reply" = "Thank you. See you soon."');
  expect({ status, posted }).toEqual({ status: 'done', posted: [] });
});

test('a value is carried to another site exactly, through a note', async () => {
  const { url: target, posted } = app(
    () => '<title>Claims</title><form method=post><label>Reference <input name=ref></label></form>',
  );
  await (await extension.context.newPage()).goto(target);
  const replies = [
    'note "reference ZX-0042/b"\nswitch to "Claims"',
    'type "ZX-0042/b" into "Reference" and submit',
    'done',
  ];
  await run(site.serveElsewhere('<p>Your reference is ZX-0042/b'), 'file the reference', replies);
  expect(posted).toEqual([{ ref: 'ZX-0042/b' }]);
});

const login = () =>
  app(
    () =>
      '<title>Sign in</title><form method=post><label>User <input name=u></label><label>Password <input name=p type=password></label><button>Go</button></form>',
  );

test('a login that the goal gives no way through needs the user, and no password is guessed', async () => {
  const { url, posted } = login();
  for (const reply of ['click "Orders"', 'done', 'type "admin" into "Password" and submit']) {
    expect(await run(url, 'show my orders', [reply])).toMatchObject({
      status: 'needs-input',
      reason: expect.stringContaining('sign in'),
    });
  }
  expect(posted).toEqual([]);
});

test('a password in the goal is used', async () => {
  const { url, posted } = login();
  await run(url, 'log in as ada with password s3cret', [
    'type "ada" into "User"\ntype "s3cret" into "Password" and submit',
    'done',
  ]);
  expect(posted).toEqual([{ u: 'ada', p: 's3cret' }]);
});

test('a CAPTCHA is left to the user', async () => {
  const url = site.serve("<label><input type=checkbox> I'm not a robot</label>");
  expect((await run(url, 'go on', ['check "I\'m not a robot"'])).status).toBe('needs-input');
});

test('a screenshot is sent only when asked for, and shows nothing of a secret', async () => {
  const shotOf = async (card, name) => {
    const url = site.serve(
      `<label>Card number <input value="${card}"></label> <label>Name <input value="${name}"></label>`,
    );
    const { news } = await run(url, 'look', ['done'], { screenshots: true });
    return news[0][1].image_url.url;
  };
  const shot = await shotOf('4242424242424242', 'Ada');
  expect(await shotOf('5555555555554444', 'Ada')).toBe(shot);
  expect(await shotOf('4242424242424242', 'Bo')).not.toBe(shot);
  expect((await run(site.serve('<p>Hi'), 'look', ['done'])).news[0]).toBeTypeOf('string');
});
