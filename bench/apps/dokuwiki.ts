import { createHash, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import { ARTICLES } from './articles.ts';
import { writeFiles } from './files.ts';
import { fromDebian, run } from './install.ts';
import { freePort, HOST, originOf, serveProgram } from './serve.ts';

const ROOT = '/usr/share/dokuwiki';
const DATA = ['attic', 'cache', 'index', 'locks', 'log', 'media', 'media_attic', 'media_meta', 'meta', 'pages', 'tmp'];
const USERS = { robin: 'Robin Hale', ines: 'Ines Duarte', kofi: 'Kofi Mensah', marta: 'Marta Novak' };

const idOf = (title: string) => title.toLowerCase().replaceAll(' ', '_');
const contents = Object.keys(ARTICLES).map((title) => `  * [[${idOf(title)}|${title}]]`);
const PAGES = { Start: contents.join('\n'), ...ARTICLES };

function seedFiles(folder: string): Record<string, string> {
  const password = randomUUID();
  const hash = createHash('md5').update(password).digest('hex');
  const users = Object.entries(USERS).map(
    ([login, name]) => `${login}:${hash}:${name}:${login}@example.org:${login === 'robin' ? 'admin,user' : 'user'}\n`,
  );
  const pages = Object.entries(PAGES).map(([title, text]) => [
    `drafts/${idOf(title)}`,
    `====== ${title} ======\n\n${text}\n`,
  ]);
  return {
    // DokuWiki accepts HTTP credentials, so supplying them here signs every browser in.
    'prepend.php': `<?php
      define('DOKU_CONF', '${folder}/conf/');
      $_SERVER['PHP_AUTH_USER'] = 'robin';
      $_SERVER['PHP_AUTH_PW'] = '${password}';`,
    // Protected settings are locked on the configuration page, so a wrong click there can't break later tasks.
    'conf/local.protected.php': `<?php
      $conf['savedir'] = '${folder}/data';
      $conf['useacl'] = 1;
      $conf['superuser'] = '@admin';
      $conf['profileconfirm'] = 0;
      $conf['dnslookups'] = 0;
      $conf['updatecheck'] = 0;`,
    'conf/local.php': `<?php\n$conf['title'] = 'Garden Handbook';\n`,
    // These would contact dokuwiki.org.
    'conf/plugins.local.php': `<?php\n$plugins['extension'] = 0;\n$plugins['popularity'] = 0;\n`,
    'conf/acl.auth.php': '*\t@ALL\t8\n',
    'conf/users.auth.php': users.join(''),
    // Saving through DokuWiki fills its change log and search index.
    'seed.php': `<?php
      require '${ROOT}/inc/init.php';
      foreach (glob('${folder}/drafts/*') as $file) {
        saveWikiText(basename($file), file_get_contents($file), 'created');
        idx_addPage(basename($file));
      }`,
    ...Object.fromEntries(pages),
  };
}

export async function startDokuWiki(folder: string, signal: AbortSignal) {
  // php-cgi meets DokuWiki's need for PHP, which would otherwise bring in Apache.
  await fromDebian(['dokuwiki', 'php-cgi', 'php-cli', 'php-xml', 'php-mbstring'], `${ROOT}/doku.php`);
  await writeFiles(folder, seedFiles(folder));
  for (const name of DATA) await mkdir(path.join(folder, 'data', name), { recursive: true });
  // The opcode cache would serve settings from before a save.
  const php = ['-d', `auto_prepend_file=${folder}/prepend.php`, '-d', 'opcache.enable=0'];
  await run('php', [...php, path.join(folder, 'seed.php')]);

  const port = await freePort();
  const origin = originOf(port);
  await serveProgram('php', [...php, '-S', `${HOST}:${port}`, '-t', ROOT], `${origin}/doku.php`, { signal });
  return {
    origin,
    /** Adds a page, which search and the change log don't learn of. */
    addPage: (id: string, text: string) => writeFiles(folder, { [`data/pages/${id}.txt`]: text }),
    /** The text of a file such as `data/pages/start.txt` or `conf/local.php`; empty if there is none. */
    async file(name: string): Promise<string> {
      const file = path.join(folder, name);
      return existsSync(file) ? readFile(file, 'utf8') : '';
    },
  };
}
