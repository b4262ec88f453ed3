import type { Catalog } from '../language.ts';

export const backup = {
  'backup.saved': {
    en: 'Saved {runs, plural, one {# run} other {# runs}} and all other data in {path} ({megabytes, number, ::.#} MB). It holds your passwords and tokens, so keep it safe.',
    ru: 'В {path} сохранены {runs, plural, one {# замер} few {# замера} other {# замеров}} и все остальные данные ({megabytes, number, ::.#} МБ). В файле есть ваши пароли и токены, поэтому храните его надёжно.',
  },
  'backup.unsaved': {
    en: 'Cannot save the backup as {path}: {kind, select, ENOENT {its folder does not exist. Create the folder, or choose another path} EACCES {permission is denied. Choose another folder} ENOSPC {the disk is full. Free some space, or choose another disk} other {{cause}. Choose another path}}.',
    ru: 'Не удаётся сохранить копию как {path}: {kind, select, ENOENT {такой папки нет. Создайте её или укажите другой путь} EACCES {нет доступа. Выберите другую папку} ENOSPC {диск заполнен. Освободите место или выберите другой диск} other {{cause}. Укажите другой путь}}.',
  },
  'backup.notAFile': {
    en: '{path} is a folder or a device. Name a file, such as zamer.backup.',
    ru: '{path} — папка или устройство. Укажите файл, например zamer.backup.',
  },
  'backup.otherFile': {
    en: '{path} exists and is not a backup, so it is left as it is. Choose another name.',
    ru: 'Файл {path} уже есть, и это не резервная копия, поэтому он не тронут. Выберите другое имя.',
  },
  'backup.interrupted': {
    en: 'The backup was interrupted, and no file was written.',
    ru: 'Копирование прервано, файл не записан.',
  },
  'backup.busy': {
    en: 'Another backup is being downloaded. Try again when it has ended.',
    ru: 'Сейчас скачивается другая копия. Повторите, когда она закончится.',
  },
  'backup.download': { en: 'Download a backup', ru: 'Скачать резервную копию' },
  'backup.howToRestore': {
    en: 'Work goes on meanwhile. Whoever looks after Zamer can restore everything from this file',
    ru: 'Работа при этом продолжается. Из этого файла тот, кто обслуживает Zamer, восстановит все данные',
  },
  'restore.file': { en: 'backup', ru: 'резервную копию' },
  'restore.foreign': {
    en: '{name} is not a backup that `zamer backup` made. A dump of pg_dump is restored with pg_restore.',
    ru: '{name} — не копия, сделанная командой `zamer backup`. Дамп pg_dump восстанавливают через pg_restore.',
  },
  'restore.damaged': {
    en: '{name} is damaged or cut short, and nothing was changed. Copy it again, or use an earlier backup.',
    ru: 'Файл {name} повреждён или обрезан, ничего не изменено. Скопируйте его заново или возьмите более раннюю копию.',
  },
  'restore.newer': {
    en: '{name} was made by a newer Zamer, and nothing was changed. Upgrade this installation first.',
    ru: 'Копия {name} сделана более новой версией Zamer, ничего не изменено. Сначала обновите программу.',
  },
  'restore.holdsData': {
    en: 'This installation holds data, and nothing was changed. Restore into an empty one, or add --replace to delete what is here.',
    ru: 'Здесь уже есть данные, ничего не изменено. Восстановите копию в пустую установку или добавьте --replace, чтобы удалить имеющееся.',
  },
  'restore.question': {
    en: 'This deletes every run, correction and saved setting of this installation. Type "yes" to go on:',
    ru: 'Все замеры, исправления и сохранённые настройки этой установки будут удалены. Чтобы продолжить, введите «да»:',
  },
  'restore.needsYes': {
    en: '--replace deletes every run, correction and saved setting of this installation, and nothing was changed yet. Add --yes to confirm it.',
    ru: '--replace удалит все замеры, исправления и сохранённые настройки этой установки; пока ничего не изменено. Для подтверждения добавьте --yes.',
  },
  'restore.declined': { en: 'Nothing was changed.', ru: 'Ничего не изменено.' },
  'restore.interrupted': {
    en: 'The restore was interrupted, and nothing was changed.',
    ru: 'Восстановление прервано, ничего не изменено.',
  },
  'restore.inUse': {
    en: 'Another Zamer process is using this database, and nothing was changed. Stop the workers and the dashboard, and repeat the command.',
    ru: 'С этой базой работает другой процесс Zamer, ничего не изменено. Остановите обработчики и панель и повторите команду.',
  },
  'restore.dependents': {
    en: "Your own objects in the database depend on Zamer's tables, and would be lost: {names}. Drop them first, or restore into a new database.",
    ru: 'От таблиц Zamer зависят ваши собственные объекты в базе, и они были бы потеряны: {names}. Сначала удалите их или восстановите копию в новую базу.',
  },
  'restore.done': {
    en: 'Restored {runs, plural, one {# run} other {# runs}} and all other data as of {time}{migrations, plural, =0 {} other {, and brought them up to date}}.',
    ru: 'Восстановлены {runs, plural, one {# замер} few {# замера} other {# замеров}} и все остальные данные на {time}{migrations, plural, =0 {} one {; они обновлены до этой версии} few {; они обновлены до этой версии} other {; они обновлены до этой версии}}.',
  },
  'restore.next': {
    en: 'Unfinished runs and schedules go on once workers are running: `zamer start`.',
    ru: 'Незавершённые замеры и расписания продолжатся, когда заработают обработчики: `zamer start`.',
  },
} as const satisfies Catalog;
