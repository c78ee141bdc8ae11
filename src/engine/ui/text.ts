/** The words that belong to no one game. */

export const ENGINE_TEXT = {
  badAddress: 'Błędny adres',
  badParameter: (name: string, value: string, allowed: string) =>
    `Parametr „${name}” nie może mieć wartości „${value}”. Dozwolone: ${allowed}.`,
  noWebGl2: 'Brak WebGL2',
  noWebGl2Advice:
    'Ta przeglądarka nie udostępnia WebGL2, a gra go potrzebuje. Włącz przyspieszenie sprzętowe w ustawieniach, zaktualizuj sterownik grafiki albo otwórz grę w aktualnym Chrome, Firefoksie lub Safari.',
  stopped: 'Gra przerwana',
};
