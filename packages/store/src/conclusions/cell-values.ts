/** The dealer's own cells are stored as text. These read them for sorting and filtering, and give null for any other text. */
import { type RawBuilder, sql } from 'kysely';

type Sql = RawBuilder<unknown>;

const DAY_FIRST = String.raw`^\d\d?[./-]\d\d?[./-](?:19|20)?\d\d(?:$|[ ,г])`;
const YEAR_FIRST = String.raw`^(?:19|20)\d\d[./-]\d\d[./-]\d\d`;
/** Without a fraction or a second group, "1,250" may be a weight, and is taken for one. */
const COMMA_GROUPS = String.raw`^-?[1-9]\d{0,2},\d{3}(?:,\d{3}|\.\d)`;
const POINT_GROUPS = String.raw`^-?[1-9]\d{0,2}\.\d{3}(?:\.\d{3}|,\d)`;
const FIGURE = String.raw`^-?\d{1,15}(?:\.\d{1,6})?`;

/** "05.01.2027" and "5/1/27" are "2027-01-05". */
export function dateIn(cell: Sql): Sql {
  const piece = (at: number) => sql`split_part(translate(${cell}, '/- ,г', '.....'), '.', ${sql.lit(at)})`;
  return sql`case
    when ${cell} ~ ${YEAR_FIRST} then translate(left(${cell}, 10), './', '--')
    when ${cell} ~ ${DAY_FIRST} then right('20' || ${piece(3)}, 4) || '-' || lpad(${piece(2)}, 2, '0') || '-' || lpad(${piece(1)}, 2, '0')
  end collate "C"`;
}

/** "15 090,00 руб.", "$15,090.00" and "15.090,00" are 15090. */
export function amountIn(cell: Sql): Sql {
  const bare = sql`translate(${cell}, ${"− \u00a0\u202f'’<>≥≤~$€¥₽"}, '-')`;
  return sql`case
    when ${cell} ~ ${`${FIGURE}$`} then ${cell}
    when ${cell} ~ ${`${YEAR_FIRST}|${DAY_FIRST}`} then null
    when ${bare} ~ ${COMMA_GROUPS} then substring(translate(${bare}, ',', '') from ${FIGURE}::text)
    when ${bare} ~ ${POINT_GROUPS} then substring(translate(${bare}, ',.', '.') from ${FIGURE}::text)
    else substring(translate(${bare}, ',', '.') from ${FIGURE}::text)
  end::float8`;
}
