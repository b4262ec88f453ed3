import { LIST_LIMITS } from '@zamer/files';
import { message, type Text } from '@zamer/messages';

import { useReader } from '../ui/context.ts';
import { Field } from '../ui/forms.tsx';
import { Page } from '../ui/page.tsx';
import { OwnerQuestion } from './owner.tsx';

const LIMIT = { most: LIST_LIMITS.bytes / 2 ** 20 };

export const TOO_LARGE = message('upload.tooLarge', LIMIT);

interface Props {
  suppliers: string[];
  /** The answers so far. */
  chosen?: string;
  newName?: string;
  problem?: Text;
}

export function UploadPage({ suppliers, chosen, newName, problem }: Props) {
  const { t, say } = useReader();
  return (
    <Page title={t('upload.title')}>
      <form class="card narrow" method="post" action="/upload" enctype="multipart/form-data">
        <h1>{t('upload.title')}</h1>
        <p>{t('upload.lead')}</p>
        {problem && (
          <p class="notice bad" role="alert">
            {say(problem)}
          </p>
        )}
        <OwnerQuestion {...{ suppliers, chosen, newName }} />
        <Field label={t('upload.file', LIMIT)}>
          <input type="file" name="list" data-max-bytes={LIST_LIMITS.bytes} data-too-large={say(TOO_LARGE)} />
        </Field>
        <Field label={t('upload.typed')} hint={t('upload.typedHint')}>
          <textarea name="numbers" rows={3} spellcheck={false} placeholder="06H121026DD, 1K0615301AA" />
        </Field>
        <div class="row">
          <button class="primary">{t('upload.check')}</button>
          <span class="quiet">{t('upload.nothingStarts')}</span>
        </div>
      </form>
    </Page>
  );
}
