/** Brings the many ways of writing a Russian header to one: "Ном. произв.", "Nomer proizvoditelya" and "НомерПроизводителя". */

/** Compares without case, punctuation or spacing. */
export function foldHeader(header: string): string {
  return header
    .slice(0, 200)
    .normalize('NFC')
    .toLowerCase()
    .replaceAll('ё', 'е')
    .replace(/[№#]/g, ' no ')
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
}

/** The dot marks the shortest that each is cut to. Of two that begin alike, the first wins. */
const VOCABULARY = `арти.кул ном.ер номен.клатура код кат.аложный каталогу ориг.инальный завод.ской дет.али запч.асти
  произ.водитель производителя изг.отовитель бренд марка фирма наим.енование назв.ание опис.ание тов.ар груп.па модель
  цена цены стоим.ость зак.упка закупки закупочная себ.естоимость вход.ящая розн.ица розничная прод.ажа продажи опт оптовая
  сумма ост.аток остатки нал.ичие кол.ичество склад складе своб.одный дост.упно доставки рез.ерв вал.юта срок пост.авки
  поставщика дней крат.ность партия заказ заказа упак.овка зам.ена замены анал.ог аналоги штрихкод примен.имость внутр.енний
  без ндс руб`
  .split(/\s+/)
  .map((entry) => ({ word: entry.replace('.', ''), shortest: entry.split('.')[0]!.length }));

const CONTRACTIONS: [RegExp, string][] = [
  [/(?<=^| )(?:к|кол|k|kol) ?(?:во|vo)(?= |$)/g, 'количество'],
  [/(?<=^| )(?:пр|произв|изг) (?:ль|тель)(?= |$)/g, 'производитель'],
  [/(?<=^| )(?:пр|произв) (?:ля|теля)(?= |$)/g, 'производителя'],
  [/(?<=^| )(?:н|наим) (?:ние|ие)(?= |$)/g, 'наименование'],
  [/(?<=^| )с (?:ть|сть|с)(?= |$)/g, 'себестоимость'],
];

const RUSSIAN = 'абвгдежзийклмнопрстуфхцчшщъыьэюя';
const IN_LATIN = 'a b v g d e zh z i i k l m n o p r s t u f h c ch sh sh  i  e iu ia'.split(' ');
const LOOK_ALIKES = { latin: 'abcehkmoptxy', russian: 'авсенкмортху' };

/** The same for a Russian word and its usual spellings in Latin letters. */
const soundOf = (word: string) =>
  word
    .replace(/[а-я]/g, (letter) => IN_LATIN[RUSSIAN.indexOf(letter)] ?? '')
    .replace(/t[sz]|cz/g, 'c')
    .replace(/kh|x/g, 'h')
    .replace(/[yj]/g, 'i')
    .replace(/i+/g, 'i');

const SPELT_OUT = new Map<string, string>();
for (const { word, shortest } of VOCABULARY.toReversed()) {
  for (let length = shortest; length <= word.length; length++) {
    for (const cut of [word.slice(0, length), soundOf(word.slice(0, length))]) SPELT_OUT.set(cut, word);
  }
}

function spellOut(word: string): string {
  if (!/[а-я]/.test(word)) return SPELT_OUT.get(soundOf(word)) ?? word;
  const russian = word.replace(/[a-z]/g, (letter) => LOOK_ALIKES.russian[LOOK_ALIKES.latin.indexOf(letter)] ?? letter);
  return SPELT_OUT.get(russian) ?? russian;
}

/** A header in whole words, folded. */
export function headerWords(header: string): string {
  const folded = foldHeader(header.slice(0, 200).replace(/(?<=\p{Ll}{2})(?=\p{Lu})|(?<=\p{L}{4})(?=\d\b)/gu, ' '));
  // In a part number, such as "KOL 1234", letters stand for no word.
  if (/^[a-z]{1,4} \d{3}/.test(folded)) return folded;
  return CONTRACTIONS.reduce((text, [short, whole]) => text.replace(short, whole), folded).replace(
    /\p{L}+/gu,
    spellOut,
  );
}
