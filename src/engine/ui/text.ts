/** The words that belong to no one game. */

import { FILE_FAULT_TEXT } from '../sim/format.ts';
import { translated } from './language.ts';

export const engineText = translated(
  {
    badAddress: 'Błędny adres',
    openWithout: 'Otwórz bez tego parametru',
    badParameter: (name: string, value: string, allowed: string) =>
      `Parametr „${name}” nie może mieć wartości „${value}”. Dozwolone: ${allowed}.`,
    noWebGl2: 'Brak WebGL2',
    noWebGl2Advice:
      'Ta przeglądarka nie udostępnia WebGL2, a gra go potrzebuje. Włącz przyspieszenie sprzętowe w ustawieniach, zaktualizuj sterownik grafiki albo otwórz grę w aktualnym Chrome, Firefoksie lub Safari.',
    stopped: 'Gra przerwana',
    lab: 'Laboratorium roju',

    pause: 'Pauza',
    pauseLead: (run: number, time: string) => `Run ${run} · ${time}`,
    resume: 'Wznów',
    back: 'Wróć',
    menu: 'Menu',
    fullscreen: 'Pełny ekran',
    leaveFullscreen: 'Zamknij pełny ekran',
    abandon: 'Zacznij od nowa',
    abandonLead: 'Ten run przepadnie. Rekordy zostaną.',
    update: 'Zaktualizuj grę',

    offerTitle: 'Run czeka',
    offerLead: (run: number, time: string) =>
      `Run ${run} zatrzymał się na ${time}. Wróć do niego albo zacznij od nowa, a przepadnie.`,
    carryOn: 'Kontynuuj',

    settings: 'Ustawienia',
    settingsLead: 'Zmiany zapisują się od razu.',
    language: 'Język',
    shake: 'Wstrząsy ekranu',
    particles: 'Cząsteczki',
    renderScale: 'Skala obrazu',
    showFps: 'Licznik FPS',
    effectsVolume: 'Głośność efektów',
    ambienceVolume: 'Głośność tła',
    muted: 'Wyciszenie',
    reducedMotion: 'System prosi o mniej ruchu, więc wstrząsy i błyski są wyłączone.',

    keys: 'Klawisze',
    keysLead: 'Wybierz pole i naciśnij nowy klawisz. Na padzie: gałka lub krzyżak, A, B i Start.',
    controls: { up: 'W górę', left: 'W lewo', down: 'W dół', right: 'W prawo', pause: 'Pauza' },
    pressKey: 'Naciśnij…',
    keyRefused: 'Tego klawisza potrzebuje przeglądarka albo menu.',
    defaultKeys: 'Przywróć domyślne',

    files: 'Powtórki i dane',
    filesLead: 'Powtórkę możesz też upuścić na okno gry.',
    saveReplay: 'Pobierz powtórkę',
    openReplay: 'Otwórz powtórkę',
    exportData: 'Eksportuj dane',
    importData: 'Importuj dane',
    imported: (unread: number) =>
      `Wczytano ustawienia, rekordy i runy z pliku.${unread > 0 ? ` Nieczytelne wpisy (${unread}) odłożono na bok.` : ''}`,
    importedForNow: 'Dane wczytano tylko na tę wizytę, bo nie dało się ich zapisać.',
    otherRuns: 'Inne zapisane runy',

    replay: 'Powtórka',
    playReplay: 'Odtwórz',
    speed: 'Tempo',
    position: 'Miejsce w powtórce',
    closeReplay: 'Zamknij',
    diverged: (from: string, to: string) => `Powtórka rozmija się z zapisem między ${from} a ${to}.`,

    seedLink: 'Link do tej krypty',
    copy: 'Kopiuj',
    copied: 'Skopiowano',

    contextLost: 'Karta graficzna przerwała pracę. Obraz wróci sam, a run jest zapisany.',
    otherTab: 'Gra jest otwarta także w innej karcie. Każda zapisuje własny run.',
    updateReady: 'Jest nowa wersja gry. Włączy się przy następnym runie.',
    storage: {
      blocked: 'Przeglądarka nie pozwala nic zapisać. Grasz dalej, ale po zamknięciu karty postęp zniknie.',
      full: 'Brak miejsca na zapis. Grasz dalej, a wcześniejsze zapisy są bezpieczne.',
      damaged: 'Część zapisanych danych jest uszkodzona. Odłożyliśmy ją na bok; znajdziesz ją w eksporcie.',
      newer: 'Część danych zapisała nowsza wersja gry albo gra o innych zasadach. Zostają nietknięte.',
    },
    fileFault: {
      oversized: (limit: string) => `Plik jest za duży. Limit to ${limit}.`,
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
      otherRules: (rules: string) => `Ten run rozegrano na innych zasadach (${rules}).`,
    },
    notLoaded: 'Nie udało się pobrać tej części gry. Sprawdź połączenie i odśwież stronę.',
    unreadable: 'Nie udało się odczytać pliku.',
  },
  {
    badAddress: 'Bad address',
    openWithout: 'Open without it',
    badParameter: (name, value, allowed) => `"${name}" cannot be "${value}". Allowed: ${allowed}.`,
    noWebGl2: 'No WebGL2',
    noWebGl2Advice:
      'This browser offers no WebGL2, and the game needs it. Turn on hardware acceleration in its settings, update your graphics driver, or open the game in a recent Chrome, Firefox or Safari.',
    stopped: 'The game stopped',
    lab: 'Swarm lab',

    pause: 'Pause',
    pauseLead: (run, time) => `Run ${run} · ${time}`,
    resume: 'Resume',
    back: 'Back',
    menu: 'Menu',
    fullscreen: 'Fullscreen',
    leaveFullscreen: 'Leave fullscreen',
    abandon: 'Start afresh',
    abandonLead: 'This run will be gone. Your records stay.',
    update: 'Update the game',

    offerTitle: 'A run awaits',
    offerLead: (run, time) => `Run ${run} stopped at ${time}. Go back to it, or start afresh and let it go.`,
    carryOn: 'Continue',

    settings: 'Settings',
    settingsLead: 'Changes are saved at once.',
    language: 'Language',
    shake: 'Screen shake',
    particles: 'Particles',
    renderScale: 'Render scale',
    showFps: 'FPS readout',
    effectsVolume: 'Effects volume',
    ambienceVolume: 'Music and ambience',
    muted: 'Mute',
    reducedMotion: 'Your system asks for less motion, so shake and flashes are off.',

    keys: 'Keys',
    keysLead: 'Choose a slot and press its new key. On a gamepad: stick or D-pad, A, B and Start.',
    controls: { up: 'Up', left: 'Left', down: 'Down', right: 'Right', pause: 'Pause' },
    pressKey: 'Press…',
    keyRefused: 'The browser or the menus need that key.',
    defaultKeys: 'Restore defaults',

    files: 'Replays and data',
    filesLead: 'You can also drop a replay on the game.',
    saveReplay: 'Download replay',
    openReplay: 'Open a replay',
    exportData: 'Export data',
    importData: 'Import data',
    imported: (unread) =>
      `The file’s settings, records and runs are imported.${unread > 0 ? ` Unreadable entries (${unread}) were set aside.` : ''}`,
    importedForNow: 'The data is imported for this visit only, since it could not be saved.',
    otherRuns: 'Other saved runs',

    replay: 'Replay',
    playReplay: 'Play',
    speed: 'Speed',
    position: 'Place in the replay',
    closeReplay: 'Close',
    diverged: (from, to) => `The replay departs from its record between ${from} and ${to}.`,

    seedLink: 'Link to this seed',
    copy: 'Copy',
    copied: 'Copied',

    contextLost: 'The graphics card stopped. The picture will come back by itself, and the run is saved.',
    otherTab: 'The game is open in another tab too. Each saves its own run.',
    updateReady: 'There is a new version of the game. It starts with your next run.',
    storage: {
      blocked:
        'The browser lets nothing be saved. You can play on, but closing the tab will lose your progress.',
      full: 'There is no room to save. You can play on, and earlier saves are safe.',
      damaged: 'Some saved data is damaged. It has been set aside, and is in the export.',
      newer:
        'Some data was saved by a newer version of the game, or under other rules. It is left untouched.',
    },
    fileFault: {
      ...FILE_FAULT_TEXT,
      foreign: (wanted) =>
        wanted.endsWith('replay')
          ? 'This is not one of the game’s replays. An export opens with “Import data”.'
          : 'This is not one of the game’s exports. A replay opens with “Open a replay”.',
    },
    notLoaded: 'That part of the game did not load. Check the connection and reload the page.',
    unreadable: 'The file could not be read.',
  },
);
