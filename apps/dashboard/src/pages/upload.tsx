import { LIST_LIMITS } from '@zamer/files';

import { Page } from '../ui/page.tsx';

const LIMIT = `${LIST_LIMITS.bytes / 2 ** 20} MB`;

export const TOO_LARGE = `This file is larger than ${LIMIT}. Check that it is the right one, or split it into several lists.`;

export function UploadPage({ problem }: { problem?: string }) {
  return (
    <Page title="Upload a list">
      <form class="card narrow" method="post" action="/upload" enctype="multipart/form-data">
        <h1>Upload a list</h1>
        <p>
          An Excel workbook (.xlsx), a CSV file or plain text, with one part number on each row. Your other columns,
          such as names and prices, are carried into the report.
        </p>
        {problem && (
          <p class="notice bad" role="alert">
            {problem}
          </p>
        )}
        <label>
          <small>The list, up to {LIMIT}</small>
          <input type="file" name="list" required data-max-bytes={LIST_LIMITS.bytes} data-too-large={TOO_LARGE} />
        </label>
        <div class="row">
          <button class="primary">Check the list</button>
          <span class="quiet">Nothing starts until you have seen what was read.</span>
        </div>
      </form>
    </Page>
  );
}
