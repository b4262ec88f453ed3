import type { Language } from '@zamer/messages';
import { COLOURS } from '../palette.ts';
import { MAIN_NAMESPACE, XML_HEAD } from './xml.ts';

interface Look {
  /** Excel's number format, which it shows with the reader's own separators. */
  format?: string | Record<Language, string>;
  ink?: string;
  fill?: string;
  font?: '<b/>' | '<u/>';
  align?: string;
}

const WRAPPED = 'vertical="center" wrapText="1"';

/** The indent clears the header's filter button. */
const UNDER_HEADER = 'horizontal="right" indent="2"';

const FIGURE = 'horizontal="right" indent="1"';

const DAY = { en: 'yyyy\\-mm\\-dd', ru: 'dd\\.mm\\.yyyy' };

const LOOKS = {
  general: {},
  code: { format: '@' },
  header: { font: '<b/>', fill: 'EEF1F5', align: WRAPPED },
  figureHeader: { font: '<b/>', fill: 'EEF1F5', align: `${UNDER_HEADER} ${WRAPPED}` },
  narrowHeader: { font: '<b/>', fill: 'EEF1F5', align: 'horizontal="center" vertical="top" wrapText="1"' },
  warning: { ...COLOURS.caution, font: '<b/>', align: WRAPPED },
  paragraph: { align: WRAPPED },
  link: { font: '<u/>', ink: '0B57D0' },
  plainNumber: { align: FIGURE },
  whole: { format: '#,##0', align: FIGURE },
  cautionWhole: { ...COLOURS.caution, format: '#,##0', align: FIGURE },
  linkedWhole: { font: '<u/>', ink: '0B57D0', format: '#,##0', align: FIGURE },
  tenths: { format: '#,##0.0', align: FIGURE },
  hundredths: { format: '#,##0.00', align: FIGURE },
  change: { format: '+#,##0;-#,##0;0', align: FIGURE },
  time: { format: { en: `${DAY.en}\\ hh:mm`, ru: `${DAY.ru}\\ hh:mm` }, align: 'horizontal="left"' },
  day: { format: DAY, align: 'horizontal="center"' },
  ...COLOURS,
} satisfies Record<string, Look>;

export type Style = keyof typeof LOOKS;

const NAMES = Object.keys(LOOKS);

/** A cell names its style by position in the style sheet. */
export const STYLE_IDS = Object.fromEntries(NAMES.map((name, index) => [name, index])) as Record<Style, number>;

/** Numbers below this are Excel's own formats. */
const FIRST_CUSTOM_FORMAT = 164;

export function stylesXml(lang: Language): string {
  const formats: string[] = [];
  const fonts: string[] = [];
  // Excel takes the first two fills to be these, whatever the file says.
  const fills = ['none', 'gray125'].map((pattern) => `<fill><patternFill patternType="${pattern}"/></fill>`);

  const cells = Object.values<Look>(LOOKS).map(({ format, ink = '000000', fill, font = '', align }) => {
    const formatId = format ? FIRST_CUSTOM_FORMAT + formats.length : 0;
    const fillId = fill ? fills.length : 0;
    const code = typeof format === 'object' ? format[lang] : format;
    if (code) formats.push(`<numFmt numFmtId="${formatId}" formatCode="${code}"/>`);
    if (fill) fills.push(`<fill><patternFill patternType="solid"><fgColor rgb="FF${fill}"/></patternFill></fill>`);
    fonts.push(`<font>${font}<sz val="11"/><color rgb="FF${ink}"/><name val="Calibri"/><family val="2"/></font>`);
    return (
      `<xf numFmtId="${formatId}" fontId="${fonts.length - 1}" fillId="${fillId}" borderId="0" xfId="0" ` +
      `applyNumberFormat="1" applyFont="1" applyFill="1" applyAlignment="1">${align ? `<alignment ${align}/>` : ''}</xf>`
    );
  });

  return [
    `${XML_HEAD}<styleSheet xmlns="${MAIN_NAMESPACE}">`,
    counted('numFmts', formats),
    counted('fonts', fonts),
    counted('fills', fills),
    counted('borders', ['<border><left/><right/><top/><bottom/><diagonal/></border>']),
    counted('cellStyleXfs', ['<xf numFmtId="0" fontId="0" fillId="0" borderId="0"/>']),
    counted('cellXfs', cells),
    counted('cellStyles', ['<cellStyle name="Normal" xfId="0" builtinId="0"/>']),
    '</styleSheet>',
  ].join('');
}

function counted(tag: string, children: string[]): string {
  return `<${tag} count="${children.length}">${children.join('')}</${tag}>`;
}
