export const XML_HEAD = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
export const MAIN_NAMESPACE = 'http://schemas.openxmlformats.org/spreadsheetml/2006/main';
export const OFFICE_RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
export const RELATIONS_OPEN = `${XML_HEAD}<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">`;
export const RELATIONS_CLOSE = '</Relationships>';

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** One character that XML forbids makes Excel refuse the whole file, so those become U+FFFD. */
export function escapeXml(text: string): string {
  return text.replace(
    /[&<>"]|[^\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu,
    (found) => ENTITIES[found] ?? '\ufffd',
  );
}

/** In a cell, Excel also reads `_x0041_` as an escape for "A". */
export function escapeCellText(text: string): string {
  return escapeXml(text).replace(/_(?=x[\da-fA-F]{4}_)/g, '_x005F_');
}

/** 0 is A, 26 is AA. */
export function columnLetters(index: number): string {
  return (index >= 26 ? columnLetters(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26));
}
