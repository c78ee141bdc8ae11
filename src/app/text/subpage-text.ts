/** The text inside the pause menu's pages of settings, keys and files, in Polish and English. */

import { translated } from './language.ts';

export const subpageText = translated(
  {
    settingsLead: 'Zmiany zapisują się od razu.',
    language: 'Język',
    shake: 'Wstrząsy ekranu',
    particles: 'Cząsteczki',
    renderScale: 'Skala obrazu',
    automatic: 'Automatyczna',
    showFps: 'Licznik FPS',
    showProfiler: 'Profiler',
    effectsVolume: 'Głośność efektów',
    ambienceVolume: 'Głośność tła',
    muted: 'Wyciszenie',
    reducedMotion: 'System prosi o mniej ruchu, więc wstrząsy i błyski są wyłączone.',

    keysLead: 'Wybierz pole i naciśnij nowy klawisz. Na padzie: gałka lub krzyżak, A, B i Start.',
    pressKey: 'Naciśnij…',
    keyRefused: 'Tego klawisza potrzebuje przeglądarka albo gra.',
    keySwapped: (control: string, key: string) => `„${control}” ma teraz klawisz ${key}.`,
    keySwappedElsewhere: (key: string) => `Ten klawisz działał w innych grach; zastąpi go tam ${key}.`,
    defaultKeys: 'Przywróć domyślne',

    filesLead: 'Powtórkę możesz też upuścić na okno gry.',
    openReplay: 'Otwórz powtórkę',
    importData: 'Importuj dane',
    keepData:
      'Przeglądarka może usunąć te dane; Safari robi to po siedmiu dniach bez wizyty. Żeby je zachować, wyeksportuj je albo dodaj grę do ekranu głównego.',
    otherRuns: 'Inne zapisane runy',
  },
  {
    settingsLead: 'Changes are saved at once.',
    language: 'Language',
    shake: 'Screen shake',
    particles: 'Particles',
    renderScale: 'Render scale',
    automatic: 'Automatic',
    showFps: 'FPS readout',
    showProfiler: 'Profiler',
    effectsVolume: 'Effects volume',
    ambienceVolume: 'Music and ambience',
    muted: 'Mute',
    reducedMotion: 'Your system asks for less motion, so shake and flashes are off.',

    keysLead:
      'Choose a slot and press its new key. A gamepad works the menus with its stick, A, B and Start.',
    pressKey: 'Press…',
    keyRefused: 'The browser or the game needs that key.',
    keySwapped: (control, key) => `“${control}” now has the key ${key}.`,
    keySwappedElsewhere: (key) => `That key had a job in other games, where ${key} now does it.`,
    defaultKeys: 'Restore defaults',

    filesLead: 'You can also drop a replay on the game.',
    openReplay: 'Open a replay',
    importData: 'Import data',
    keepData:
      'The browser may delete this data; Safari does after seven days without a visit. To keep it, export it or add the game to your home screen.',
    otherRuns: 'Other saved runs',
  },
);
