import { InputError, recipientsOf } from '@zamer/domain';
import { saveSettings, SettingsRefused } from '@zamer/fleet';
import { message } from '@zamer/messages';
import { applyShop } from '@zamer/operations';
import { readRecipients, readSavedSettings } from '@zamer/store';
import { type Response, Router } from 'express';

import { formOf, readFields, readForm } from '../form-body.ts';
import type { DashboardOptions } from '../options.ts';
import { searchText } from '../query.ts';
import { send } from '../ui/page.tsx';
import { finish } from '../visit.ts';
import { alertRoutes, Recipients } from './alerts.tsx';
import { backupRoutes, BackupTool } from './backup.tsx';
import { changesOf } from './form.ts';
import { GROUPS, type Refusal, SettingsPage } from './page.tsx';
import { type MadeSecret, MAKERS, MakeSecret, SecretPage } from './secret.tsx';
import { SiteCheckForm, SiteCheckPage, USUAL_NUMBER } from './site-check.tsx';

export function settingsRoutes(options: DashboardOptions): Router {
  const { db, settings, checkSite } = options;
  const router = Router().use(alertRoutes(options), backupRoutes(options));

  async function show(response: Response, refusal?: Refusal): Promise<void> {
    const { variables: saved } = await readSavedSettings(db);
    const extras = {
      alerts: <Recipients recipients={await readRecipients(db, recipientsOf(settings))} />,
      webhook: <MakeSecret name="WEBHOOK_SECRET" anchor="webhook" settings={settings} />,
      api: <MakeSecret name="API_TOKEN" anchor="api" settings={settings} />,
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

  router.get('/settings', (_request, response) => show(response));

  router.post('/settings', readForm, async (request, response) => {
    const form = formOf(request);
    const group = GROUPS.find((each) => each === form.get('group'));
    if (!group) throw new InputError(message('failure.unreadable'));
    const changes = changesOf(group, form, settings.environment);
    try {
      await saveSettings(options, changes);
    } catch (error) {
      if (!(error instanceof SettingsRefused)) throw error;
      return show(response.status(400), { group, changes, problems: error.problems });
    }
    if (group === 'shop') await applyShop(options);
    const isFrozen = group === 'filter' || group === 'search' || group === 'llm';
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

  for (const name of Object.keys(MAKERS) as MadeSecret[]) {
    router.post(`/settings/make/${name}`, async (_request, response) => {
      const secret = MAKERS[name]();
      await saveSettings(options, { [name]: secret });
      send(response, <SecretPage name={name} secret={secret} />);
    });
  }

  return router;
}
