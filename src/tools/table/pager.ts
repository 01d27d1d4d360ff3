import { type Entry, has } from '../../page/snapshot.ts';
import { fold } from '../../page/words.ts';
import { plainText } from './amount.ts';

/** `far` arrows lead one page on at some sites and to the end at others. */
export type Turn = 'next' | 'previous' | 'first' | 'last' | 'more' | 'far-next' | 'far-previous' | number;

const anyOf = (list: string): string => `(?:${list.split(',').map(fold).join('|')})`;
const PAGE = anyOf('page,seite,página,pagina,sida,side,strona,sayfa,страница,σελίδα,الصفحة,صفحة');
const ITEMS = anyOf(
  'results,items,entries,posts,rows,records,products,articles,orders,jobs,ergebnisse,résultats,resultados',
);
const GO = anyOf('go to,goto,go to the,zur,gehe zu,aller à la,ir a la,vai alla');
const phrase = (list: string): RegExp =>
  new RegExp(`^(?:${GO} )?(?:${PAGE} )?${anyOf(list)}(?: \\d+)?(?: ${PAGE}| ${ITEMS})?$`);

const WORDS: [Turn, RegExp][] = [
  [
    'next',
    phrase(
      'next,older,weiter,nächste,vor,vorwärts,suivant,suivante,siguiente,próxima,próximo,seguinte,successiva,successivo,avanti,volgende,nästa,næste,neste,seuraava,następna,dalej,další,sonraki,следующая,далее,вперёд,επόμενη,επόμενο,التالي,التالية,הבא,अगला,次へ,次,次のページ,下一页,下一頁,다음,다음 페이지',
    ),
  ],
  [
    'previous',
    phrase(
      'previous,prev,newer,zurück,vorherige,précédent,précédente,anterior,precedente,indietro,vorige,föregående,forrige,edellinen,poprzednia,předchozí,önceki,предыдущая,назад,προηγούμενη,προηγούμενο,السابق,السابقة,הקודם,पिछला,前へ,前,前のページ,上一页,上一頁,이전,이전 페이지',
    ),
  ],
  ['first', phrase('first,erste,première,primera,primeira,prima,eerste,första,первая,πρώτη,الأولى,最初,처음')],
  ['last', phrase('last,letzte,dernière,última,laatste,sista,последняя,τελευταία,الأخيرة,最後,마지막')],
  [
    'more',
    new RegExp(
      `^(?:(?:load|show|view|see) (?:\\d+ )?(?:more|older|next)(?: \\d+)?(?: (?!info|detail|filter|option|about)\\w+)?(?: \\d+(?: of \\d+| remaining| left)?)?|more ${ITEMS}|(?:mehr|weitere)(?: \\w+)? (?:laden|anzeigen)|${anyOf('voir plus,afficher plus,charger plus,cargar más,ver más,mostrar más,carregar mais,ver mais,mostrar mais,carica altri,mostra altri,mostra di più,meer laden,toon meer,visa fler,pokaż więcej,показать ещё,загрузить ещё,عرض المزيد,تحميل المزيد,もっと見る,さらに表示,加载更多,查看更多,더 보기,더보기')}(?: (?:de )?${ITEMS})?)$`,
    ),
  ],
];
const ICON = '(?:chevron|angle|arrow|caret|navigate|keyboard arrow)';
const SYMBOLS: [Turn, RegExp][] = [
  ['next', new RegExp(`^(?:[›>→❯▶▸►⟩〉]|${ICON} (?:right|forward|next)|right ${ICON})$`)],
  ['previous', new RegExp(`^(?:[‹<←❮◀◂◄⟨〈]|${ICON} (?:left|before)|left ${ICON})$`)],
  ['far-next', /^(»|>>|››|≫|(angle |chevron )?double right|chevrons right)$/],
  ['far-previous', /^(«|<<|‹‹|≪|(angle |chevron )?double left|chevrons left)$/],
  ['first', /^(\|[<‹]|⏮|⇤)$/],
];
const NUMBER = new RegExp(`^(?:${GO} |current )?(?:${PAGE} |第)?(\\d{1,5})(?:页|ページ| current(?: page)?)?$`);

export function pageNumberOf({ name }: Entry): number | undefined {
  if (name.length > 40 || /\d[.,:/]|[\p{Sc}%#+-]/u.test(name)) return undefined;
  const [, number] = fold(plainText(name)).match(NUMBER) ?? [];
  return number ? Number(number) : undefined;
}

/** Where a control leads by its words or its arrow, disabled or not. */
export function turnOf(entry: Entry): Turn | undefined {
  if (!/^(link|button|menuitem)$/.test(entry.role)) return undefined;
  const names = [entry.name, ...(entry.aliases ?? [])].filter((name) => name.length <= 50).map(fold);
  const [turn] = [...WORDS, ...SYMBOLS].find(([, pattern]) => names.some((name) => pattern.test(name))) ?? [];
  return turn ?? pageNumberOf(entry);
}

/** Whether a click only turns a list's page or loads more of it. In a wizard, "Next" sends what was entered. */
export function isPager(entry: Entry): boolean {
  const turn = turnOf(entry);
  if (turn === undefined || has(entry, 'posts') || has(entry, 'edited')) return false;
  if (typeof turn !== 'number' || !/^\d+$/.test(entry.name)) return true;
  // A lone number may be a count of votes. A page's number stands in a row of them.
  const box =
    entry.parent?.children && entry.parent.children.length > 2 ? entry.parent : (entry.parent?.parent ?? entry.parent);
  const nodes = (box?.children ?? []).slice(0, 200).flatMap((node) => [node, ...(node.children ?? []).slice(0, 20)]);
  return (
    nodes.some(({ name }) => Math.abs(Number(name.match(/^(?:\D+ )?(\d+)$/)?.[1]) - turn) === 1) ||
    (turn === 1 && nodes.some(({ name }) => /^(…|\.\.\.)$/.test(name)))
  );
}
