import { expect, test } from 'vitest';
import { splitName } from './names';

test.for([
  ['Cher', 'Cher', ''],
  [" Pat  O'Brien ", 'Pat', "O'Brien"],
  ['José Pérez Soto', 'José', 'Pérez Soto'],
  ['Ángel de la Cruz Peña', 'Ángel', 'de la Cruz Peña'],
  ['de la Cruz Peña', '', 'de la Cruz Peña'],
  ['María José de la Cruz', 'María José', 'de la Cruz'],
  ['Juan Carlos Pérez Soto', 'Juan Carlos', 'Pérez Soto'],
])('%s is first taken as %s and %s', ([name, firstName, lastName]) => {
  expect(splitName(name)).toEqual({ firstName, lastName });
});
