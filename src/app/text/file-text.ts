/** The text about replays, exports and imports, in Polish and English. */

import { FILE_FAULT_TEXT } from './file-errors.ts';
import { translated } from './language.ts';

export const fileText = translated(
  {
    imported: (parts: string) => `Wczytano z pliku: ${parts}.`,
    importedParts: {
      settings: (_: number) => 'ustawienia',
      records: (_: number) => 'rekordy',
      runs: (count: number) => `zapisane runy (${count})`,
      other: (count: number) => `inne dane gier (${count})`,
    },
    importing: 'Wczytywanie pliku…',
    importedNothing: 'W pliku nie było nic nowego.',
    setAside: (count: number) => `Nieczytelne wpisy (${count}) odłożono na bok.`,
    seeking: (percent: number) => `Przewijanie… ${percent}%`,
    seekFailed: (cause: string) => `Nie udało się przewinąć powtórki. Przyczyna: ${cause}`,
    importedForNow: 'Dane wczytano tylko na tę wizytę, bo nie dało się ich zapisać.',
    playReplay: 'Odtwórz',
    speed: 'Tempo',
    position: 'Miejsce w powtórce',
    closeReplay: 'Zamknij',
    diverged: (from: string, to: string) => `Powtórka rozmija się z zapisem między ${from} a ${to}.`,
    fileFault: {
      oversized: (limit: string) => `Plik jest za duży. Limit to ${limit}.`,
      tooWide: (limit: string) => `JSON w pliku ma zbyt wiele tablic i obiektów. Limit to ${limit}.`,
      tooDeep: (limit: string) => `JSON w pliku jest zbyt głęboko zagnieżdżony. Limit poziomów to ${limit}.`,
      tooManyEntries: (limit: string) => `Plik ma za dużo wpisów. Limit to ${limit}.`,
      longSeed: (limit: string) => `Ziarno tego runu jest za długie. Limit znaków to ${limit}.`,
      empty: (_: string) => 'Plik jest pusty.',
      truncated: (_: string) => 'Plik jest ucięty albo ma zepsuty JSON.',
      foreign: (wanted: string): string =>
        wanted.endsWith('replay')
          ? 'To nie jest powtórka z tej gry. Eksport wczytasz przez „Importuj dane”.'
          : 'To nie jest eksport danych z tej gry. Powtórkę wczytasz przez „Otwórz powtórkę”.',
      newer: (version: string) =>
        `Plik pochodzi z nowszej wersji gry (${version}). Zaktualizuj grę, żeby go otworzyć.`,
      damaged: (field: string) => `Plik jest uszkodzony w polu „${field}”.`,
      overlong: (limit: string) => `Run jest za długi. Limit to ${limit}.`,
      otherGame: (game: string) => `To powtórka z gry, której nie ma w tej wersji (${game}).`,
    },
    unreadable: 'Nie udało się odczytać pliku.',
  },
  {
    imported: (parts) => `Imported from the file: ${parts}.`,
    importedParts: {
      settings: () => 'settings',
      records: () => 'records',
      runs: (count) => `saved runs (${count})`,
      other: (count) => `other game data (${count})`,
    },
    importing: 'Importing the file…',
    importedNothing: 'The file had nothing new.',
    setAside: (count) => `Unreadable entries (${count}) were set aside.`,
    seeking: (percent) => `Seeking… ${percent}%`,
    seekFailed: (cause) => `The replay could not move to that point. The cause: ${cause}`,
    importedForNow: 'The data is imported for this visit only, since it could not be saved.',
    playReplay: 'Play',
    speed: 'Speed',
    position: 'Place in the replay',
    closeReplay: 'Close',
    diverged: (from, to) => `The replay departs from its record between ${from} and ${to}.`,
    fileFault: {
      ...FILE_FAULT_TEXT,
      otherGame: (game) => `This is a replay of a game that this version does not have (${game}).`,
      foreign: (wanted) =>
        wanted.endsWith('replay')
          ? 'This is not one of the game’s replays. An export opens with “Import data”.'
          : 'This is not one of the game’s exports. A replay opens with “Open a replay”.',
    },
    unreadable: 'The file could not be read.',
  },
);
