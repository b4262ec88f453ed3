const DAY_MS = 86_400_000;
/** Excel keeps 15 digits of a number and puts zeros for the rest. */
const PRECISION = 15;
/** A dash between digits, or zeros or a letter in front, as against a currency or a unit. */
const ADDS_TO_NUMBER = /[#0]\\?-[#0]|^(?:"(?:\d+|[A-Z])"|(?:\\[\dA-Z])+)(?:[#0]|General)/;

/** A stand-in for the code of a format that a workbook gives only by number. */
export function builtInFormat(id: number): string {
  if (id === 11 || id === 48) return '0.00E+00';
  if (id === 9 || id === 10) return '0%';
  return (id >= 14 && id <= 17) || id === 22 ? 'yyyy-mm-dd' : 'General';
}

/** Turns a numeric cell's stored value into the text that its author meant. */
export function numberFormatter(code: string, uses1904: boolean): (stored: string) => string {
  const [section = ''] = code
    .slice(0, 255)
    .replace(/\[[^\]]*\]|[_*]./g, '')
    .split(';');
  const symbols = section.replace(/"[^"]*"|\\.|General/gi, '');
  let format = plain;
  if (/[dy]/i.test(symbols)) format = (value) => isoDate(value + (uses1904 ? 1462 : 0));
  else if (/E[+-]/i.test(symbols)) format = scientific;
  else if (symbols.includes('%')) format = (value) => `${plain(value * 100)}%`;
  else if (/^[-/ #0]*$/.test(symbols) && (/0.*0/.test(symbols) || ADDS_TO_NUMBER.test(section))) {
    format = (value) => masked(value, section.replace(/General/i, '#'));
  }

  return (stored) => {
    const value = Number(stored);
    if (!Number.isFinite(value)) return stored;
    return Math.abs(value) >= 10 ** PRECISION ? exponent(value) : format(value);
  };
}

function plain(value: number): string {
  return String(Number.isInteger(value) ? value : Number(value.toPrecision(PRECISION)));
}

function exponent(value: number): string {
  return value.toExponential(5).replace(/\.?0*e/, 'E');
}

/** A value with no more digits than the notation shows was entered in it, and is not what its author had. */
function scientific(value: number): string {
  return Number(value.toPrecision(6)) === value ? exponent(value) : plain(value);
}

/** A format such as `0000000000` or `00000\-00000` is how a spreadsheet keeps leading zeros and dashes. */
function masked(value: number, mask: string): string {
  if (!Number.isInteger(value) || value < 0) return plain(value);
  const tokens: string[] = mask.match(/"[^"]*"|\\.|./g) ?? [];
  const firstPlace = tokens.findIndex((token) => token === '0' || token === '#');
  const digits = String(value).split('');
  return tokens.reduceRight((text, token, at) => {
    if (token !== '0' && token !== '#') return token.replace(/^\\|"/g, '') + text;
    const taken = digits.splice(at === firstPlace ? 0 : -1).join('');
    return (taken || (token === '0' ? '0' : '')) + text;
  }, '');
}

function isoDate(serial: number): string {
  const date = new Date(Date.UTC(1899, 11, 30) + Math.round(serial * 86_400) * 1000);
  if (!(date.getUTCFullYear() <= 9999)) return plain(serial);
  return date
    .toISOString()
    .slice(0, date.getTime() % DAY_MS === 0 ? 10 : 19)
    .replace('T', ' ');
}
