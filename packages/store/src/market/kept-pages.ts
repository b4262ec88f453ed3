import { sql } from 'kysely';

/** A page to keep beside what was read from it. */
export interface KeptPage {
  url: string;
  htmlGzip: Buffer;
}

/** A step for a statement whose `saved` step holds the row only while the claim does. */
export function keepPage(page: KeptPage | null) {
  if (!page) return sql``;
  return sql`, kept as (
    insert into kept_pages select run_id, ${page.url}, ${page.htmlGzip} from saved
    on conflict (run_id, url) do update set html_gzip = excluded.html_gzip
  )`;
}
