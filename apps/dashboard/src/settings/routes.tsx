import { randomUUID } from 'node:crypto';

import { InputError, recipientsOf, SAVED_GROUP_NAMES } from '@zamer/domain';
import { message } from '@zamer/messages';
import { saveSettings, SettingsRefused } from '@zamer/operations';
import { readRecipients, readSavedSettings } from '@zamer/store';
import { type Response, Router } from 'express';

import { formOf, readFields, readForm } from '../form-body.ts';
import type { DashboardOptions } from '../options.ts';
import { readQuery, searchText } from '../query.ts';
import { send } from '../ui/page.tsx';
import { finish, languageOf } from '../visit.ts';
import { alertRoutes, FindChat, Recipients } from './alerts.tsx';
import { backupRoutes, BackupTool } from './backup.tsx';
import { changesOf } from './form.ts';
import { type Refusal, SettingsPage } from './page.tsx';
import { type MadeSecret, MAKERS, MakeSecret, type SecretName } from './secret.tsx';
import { SiteCheckForm, SiteCheckPage, USUAL_NUMBER } from './site-check.tsx';

export function settingsRoutes(options: DashboardOptions): Router {
  const { db, settings, checkSite } = options;
  const router = Router().use(alertRoutes(options), backupRoutes(options));

  /** New secrets wait here for the page that shows them once, so that reloading that page makes no other. */
  const unseen = new Map<string, MadeSecret>();

  async function show(response: Response, refusal?: Refusal, made?: MadeSecret): Promise<void> {
    const { variables: saved } = await readSavedSettings(db);
    const extras = {
      alerts: <Recipients recipients={await readRecipients(db, recipientsOf(settings))} />,
      telegram: <FindChat settings={settings} />,
      webhook: <MakeSecret name="WEBHOOK_SECRET" {...{ settings, made }} />,
      api: <MakeSecret name="API_TOKEN" {...{ settings, made }} />,
    };
    send(
      response,
      <SettingsPage
        environment={settings.environment}
        tools={[
          ...(checkSite ? [{ id: 'check', body: <SiteCheckForm /> } as const] : []),
          { id: 'backup', body: <BackupTool /> },
        ]}
        {...{ saved, refusal, extras }}
      />,
    );
  }

  router.get('/settings', (request, response) => {
    const { made: key = '' } = readQuery(request, { made: searchText });
    const made = unseen.get(key);
    unseen.delete(key);
    return show(response, undefined, made);
  });

  router.post('/settings', readForm, async (request, response) => {
    const form = formOf(request);
    const group = SAVED_GROUP_NAMES.find((each) => each === form.get('group'));
    if (!group) throw new InputError(message('failure.unreadable'));
    const changes = changesOf(group, form, settings.environment, (await readSavedSettings(db)).variables);
    if (Object.keys(changes).length === 0) return finish(response, `/settings#${group}`, message('settings.unchanged'));
    const isChannel = group === 'telegram' || group === 'email' || group === 'webhook';
    const language = isChannel && !settings.ALERT_LANGUAGE && { ALERT_LANGUAGE: languageOf(request) };
    try {
      await saveSettings(options, { ...changes, ...language });
    } catch (error) {
      if (!(error instanceof SettingsRefused)) throw error;
      return show(response.status(400), { group, changes, problems: error.problems });
    }
    const isFrozen = group === 'search' || group === 'llm';
    finish(response, `/settings#${group}`, message(isFrozen ? 'settings.saved_for_runs' : 'settings.saved'));
  });

  router.post('/settings/check', readForm, async (request, response, next) => {
    if (!checkSite) return next();
    const left = new AbortController();
    response.on('close', () => left.abort());
    const findings = [];
    for await (const finding of checkSite(
      readFields(request, { number: searchText }).number || USUAL_NUMBER,
      left.signal,
    ))
      findings.push(finding);
    send(response, <SiteCheckPage findings={findings} />);
  });

  for (const name of Object.keys(MAKERS) as SecretName[]) {
    router.post(`/settings/make/${name}`, async (_request, response) => {
      const secret = MAKERS[name]();
      await saveSettings(options, { [name]: secret });
      const key = randomUUID();
      unseen.set(key, { name, secret });
      response.redirect(303, `/settings?made=${key}#secret`);
    });
  }

  return router;
}
