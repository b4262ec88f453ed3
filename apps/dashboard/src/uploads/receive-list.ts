import { promisify } from 'node:util';

import { messageOf } from '@zamer/domain';
import { LIST_LIMITS } from '@zamer/files';
import { message, type Text } from '@zamer/messages';
import type { Request, Response } from 'express';
import multer from 'multer';

import { type Upload, uploadFolder } from './drafts.ts';
import { TOO_LARGE } from './upload-page.tsx';

export interface Refusal {
  problem: Text;
  status: number;
}

const TYPED_MEGABYTES = 2;

const LIST_SIZE = { bytes: LIST_LIMITS.bytes, tooLarge: TOO_LARGE };

const receiverOf = (fileSize: number) =>
  promisify(
    multer({
      storage: multer.diskStorage({ destination: (_request, _file, done) => done(null, uploadFolder()) }),
      // Browsers send file names in UTF-8 without saying so.
      defParamCharset: 'utf8',
      limits: { fileSize, files: 1, fields: 16, fieldSize: TYPED_MEGABYTES * 2 ** 20 },
    }).any(),
  );

function refusalOf(error: unknown, tooLarge: Text): Refusal {
  const { code, syscall } = error as NodeJS.ErrnoException;
  if (code === 'LIMIT_FILE_SIZE') return { status: 413, problem: tooLarge };
  if (code === 'LIMIT_FIELD_VALUE')
    return { status: 413, problem: message('upload.typedTooLong', { most: TYPED_MEGABYTES }) };
  if (syscall === 'open' || syscall === 'write')
    return { status: 507, problem: message('upload.noRoom', { cause: messageOf(error) }) };
  return { status: 400, problem: message('upload.broken') };
}

/** Puts a form's one file on disk, and its other fields in `request.body`. Nothing if it has no file. */
export async function receiveList(
  request: Request,
  response: Response,
  { bytes, tooLarge } = LIST_SIZE,
): Promise<Upload | Refusal | undefined> {
  try {
    await receiverOf(bytes)(request, response);
  } catch (error) {
    return refusalOf(error, tooLarge);
  }
  const [file] = (request.files ?? []) as Express.Multer.File[];
  return (
    file && { name: file.originalname.normalize().slice(0, 200).replace(/\p{C}/gu, '') || 'list', path: file.path }
  );
}
