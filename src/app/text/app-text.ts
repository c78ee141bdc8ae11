/** The text that all the games share, in Polish and English. */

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
    stoppedLead: 'Zapisane runy i rekordy zostają.',
    reload: 'Odśwież stronę',
    openPlain: 'Otwórz bez opcji z linku',
    lab: 'Laboratorium roju',

    run: (number: number) => `Run ${number}`,
    pause: 'Pauza',
    pauseLead: (run: number, time: string, label: string) => `Run ${run} · ${time}${label && ` · ${label}`}`,
    resume: 'Wznów',
    back: 'Wróć',
    menu: 'Menu',
    fullscreen: 'Pełny ekran',
    leaveFullscreen: 'Zamknij pełny ekran',
    abandon: 'Zacznij od nowa',
    abandonLead: (run: number) => `Run ${run} przepadnie. Rekordy zostaną.`,
    update: 'Zaktualizuj grę',

    offerTitle: 'Run czeka',
    offerLead: (run: number, time: string, label: string) =>
      `Run ${run}${label && ` (${label})`} zatrzymał się na ${time}. Jeśli zaczniesz od nowa, przepadnie.`,
    continueRun: 'Kontynuuj',
    opening: 'Otwieranie runu',
    slowToOpen: 'Run otworzy się po wybraniu „Kontynuuj”. To może chwilę potrwać.',
    notOpened: (cause: string) => `Nie udało się otworzyć tego runu. Zapis zostaje. Przyczyna: ${cause}`,
    keptForLater: 'Tamten run czeka w menu, pod „Powtórki i dane”.',
    runHadEnded: 'Ten run już się skończył. Jego wynik trafił do rekordów.',
    keepForLater: 'Zostaw na później',
    earlierRunFound: 'Zapis już działa. Wcześniejszy run czeka w menu, pod „Powtórki i dane”.',

    settings: 'Ustawienia',
    notLoaded: 'Nie udało się pobrać tej części gry. Sprawdź połączenie i odśwież stronę.',

    keys: 'Klawisze',
    controls: {
      up: 'W górę',
      left: 'W lewo',
      down: 'W dół',
      right: 'W prawo',
      aimUp: 'Celuj w górę',
      aimLeft: 'Celuj w lewo',
      aimDown: 'Celuj w dół',
      aimRight: 'Celuj w prawo',
      dash: 'Unik',
      pause: 'Pauza',
    },

    files: 'Powtórki i dane',
    saveReplay: 'Pobierz powtórkę',
    exportData: 'Eksportuj dane',
    exportedInParts: (count: number) =>
      `Dane nie mieszczą się w jednym pliku. Liczba plików: ${count}. Importuj każdy z nich.`,
    replayOfOtherGame: (title: string) => `To powtórka z gry ${title}. Otwórz ją w tamtej grze.`,

    replay: 'Powtórka',

    count: new Intl.NumberFormat('pl').format,
    peak: (value: string) => `maks.\u00a0${value}`,
    seedLink: 'Link do tej krypty',
    copy: 'Kopiuj',
    copied: 'Skopiowano',

    pictureLost: 'Karta graficzna przerwała pracę. Jeśli obraz nie wróci sam, odśwież stronę.',
    dataIsSaved: 'Postęp jest zapisany.',
    exportFirst: 'Przeglądarka nie zapisała twoich danych, więc wyeksportuj je przed odświeżeniem.',
    otherTab: 'Gra jest otwarta także w innej karcie. Każda zapisuje własny run.',
    updateReady: 'Jest nowa wersja gry. Włączy się przy następnym runie.',
    storage: {
      blocked: 'Przeglądarka nie pozwala nic zapisać. Grasz dalej, ale po opuszczeniu strony postęp zniknie.',
      slow: 'Zapisane dane wciąż się wczytują. Możesz grać; run zapisze się, gdy przeglądarka odpowie.',
      full: 'Brak miejsca na zapis. Grasz dalej, a wcześniejsze zapisy są bezpieczne.',
      damaged: 'Część zapisanych danych jest uszkodzona. Odłożyliśmy ją na bok; znajdziesz ją w eksporcie.',
      newer: 'Część danych zapisała nowsza wersja gry. Zostają nietknięte.',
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
    stoppedLead: 'Your saved runs and records are kept.',
    reload: 'Reload the page',
    openPlain: 'Open without the link’s options',
    lab: 'Swarm lab',

    run: (number) => `Run ${number}`,
    pause: 'Pause',
    pauseLead: (run, time, label) => `Run ${run} · ${time}${label && ` · ${label}`}`,
    resume: 'Resume',
    back: 'Back',
    menu: 'Menu',
    fullscreen: 'Fullscreen',
    leaveFullscreen: 'Leave fullscreen',
    abandon: 'Start afresh',
    abandonLead: (run) => `Run ${run} will be deleted. Your records stay.`,
    update: 'Update the game',

    offerTitle: 'A run awaits',
    offerLead: (run, time, label) =>
      `Run ${run}${label && ` (${label})`} stopped at ${time}. Starting afresh deletes it.`,
    continueRun: 'Continue',
    opening: 'Opening the run',
    slowToOpen: 'The run opens when you continue. That may take a while.',
    notOpened: (cause) => `The run could not be opened, and stays saved. The cause: ${cause}`,
    keptForLater: 'That run stays saved, under “Replays and data”.',
    runHadEnded: 'That run had already ended. Its result is in your records.',
    keepForLater: 'Keep it for later',
    earlierRunFound: 'Saving works now. Your earlier run is in the menu, under “Replays and data”.',

    settings: 'Settings',
    notLoaded: 'That part of the game could not be loaded. Check the connection, and reload the page.',

    keys: 'Keys',
    controls: {
      up: 'Up',
      left: 'Left',
      down: 'Down',
      right: 'Right',
      aimUp: 'Aim up',
      aimLeft: 'Aim left',
      aimDown: 'Aim down',
      aimRight: 'Aim right',
      dash: 'Dash',
      pause: 'Pause',
    },

    files: 'Replays and data',
    saveReplay: 'Download replay',
    exportData: 'Export data',
    exportedInParts: (count) =>
      `The data is too much for one file, so it is in ${count} files. Import each of them.`,
    replayOfOtherGame: (title) => `This is a replay of ${title}. Open the file in that game.`,

    replay: 'Replay',

    count: new Intl.NumberFormat('en').format,
    peak: (value) => `peak\u00a0${value}`,
    seedLink: 'Link to this seed',
    copy: 'Copy',
    copied: 'Copied',

    pictureLost: 'The graphics card stopped. If the picture does not come back, reload the page.',
    dataIsSaved: 'Your progress is saved.',
    exportFirst: 'The browser has not saved your data, so export it before you reload.',
    otherTab: 'The game is open in another tab too. Each saves its own run.',
    updateReady: 'There is a new version of the game. It starts with your next run.',
    storage: {
      blocked:
        'This browser does not let the game save. You can play on, but leaving the page will lose your progress.',
      slow: 'Saved data is still loading. You can play, and the run will be saved once the browser answers.',
      full: 'There is no room to save. You can play on, and earlier saves are safe.',
      damaged: 'Some saved data is damaged. It has been set aside, and is in the export.',
      newer: 'Some data was saved by a newer version of the game. It is left untouched.',
    },
  },
);
