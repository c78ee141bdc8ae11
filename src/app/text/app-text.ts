/** The words that belong to no one game. */

import { translated } from './language.ts';

export const appText = translated(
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

    run: (number: number) => `Run ${number}`,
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
    continueRun: 'Kontynuuj',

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
    controls: { up: 'W górę', left: 'W lewo', down: 'W dół', right: 'W prawo', dash: 'Unik', pause: 'Pauza' },
    pressKey: 'Naciśnij…',
    keyRefused: 'Tego klawisza potrzebuje przeglądarka albo gra.',
    keySwapped: (control: string, key: string) => `„${control}” ma teraz klawisz ${key}.`,
    defaultKeys: 'Przywróć domyślne',

    files: 'Powtórki i dane',
    filesLead: 'Powtórkę możesz też upuścić na okno gry.',
    saveReplay: 'Pobierz powtórkę',
    openReplay: 'Otwórz powtórkę',
    exportData: 'Eksportuj dane',
    importData: 'Importuj dane',
    otherRuns: 'Inne zapisane runy',

    replay: 'Powtórka',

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

    run: (number) => `Run ${number}`,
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
    continueRun: 'Continue',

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
    keysLead:
      'Choose a slot and press its new key. A gamepad works the menus with its stick, A, B and Start.',
    controls: { up: 'Up', left: 'Left', down: 'Down', right: 'Right', dash: 'Dash', pause: 'Pause' },
    pressKey: 'Press…',
    keyRefused: 'The browser or the game needs that key.',
    keySwapped: (control, key) => `“${control}” now has the key ${key}.`,
    defaultKeys: 'Restore defaults',

    files: 'Replays and data',
    filesLead: 'You can also drop a replay on the game.',
    saveReplay: 'Download replay',
    openReplay: 'Open a replay',
    exportData: 'Export data',
    importData: 'Import data',
    otherRuns: 'Other saved runs',

    replay: 'Replay',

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
  },
);
