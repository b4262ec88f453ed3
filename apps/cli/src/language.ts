import { type Language, LANGUAGES } from '@zamer/messages';
import { type Command, Option } from 'commander';

import { speak } from './terminal.ts';

const leavesOf = (command: Command): Command[] =>
  command.commands.length > 0 ? command.commands.flatMap(leavesOf) : [command];

/** A bad value is left for the check of all settings to refuse. */
async function configuredLanguage(): Promise<Language> {
  const { readEnvironment } = await import('./environment.ts');
  const given = (await readEnvironment().catch(() => process.env)).ZAMER_LANG?.trim().toLowerCase();
  return LANGUAGES.find((lang) => lang === given) ?? 'en';
}

/** Gives every command `--lang`, for what it prints and the reports that it writes. */
export function followLanguage(program: Command): void {
  for (const command of leavesOf(program))
    command.addOption(new Option('--lang <lang>', 'the language (default: ZAMER_LANG, or en)').choices(LANGUAGES));
  program.hook('preAction', async (_, command) => {
    const lang = command.opts<{ lang?: Language }>().lang ?? (await configuredLanguage());
    command.setOptionValue('lang', lang);
    speak(lang);
  });
}
