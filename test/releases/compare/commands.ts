/** What would stop a script that runs the older commands, as a line each. */
export function commandBreaks(oldCommands, newCommands): string[] {
  return oldCommands.flatMap((old) => {
    const now = newCommands.find(({ name }) => name === old.name);
    if (!now) return [`${old.name} is gone`];
    // A script gives arguments by position, so their names are free to change.
    const inputsOf = (command) =>
      new Map([
        ...command.arguments.map((argument, index) => [`argument ${index + 1}`, argument]),
        ...command.flags.map((flag) => [flag.name, flag]),
      ]);
    const [before, after] = [inputsOf(old), inputsOf(now)];
    return [...new Set([...before.keys(), ...after.keys()])].flatMap((name) =>
      inputBreaks(before.get(name), after.get(name)).map((problem) => `${old.name} ${name} ${problem}`),
    );
  });
}

function inputBreaks(old, now): string[] {
  if (!now) return ['is gone'];
  if (now.isRequired && !old?.isRequired) return ['is now required'];
  if (!old) return [];
  if (old.takesValue !== now.takesValue) return [now.takesValue ? 'now takes a value' : 'no longer takes a value'];
  if (old.default !== undefined && old.default !== now.default) return ['has another default'];
  const lost = now.choices ? (old.choices ?? ['any value']).filter((choice) => !now.choices.includes(choice)) : [];
  return lost.map((choice) => `no longer takes ${choice}`);
}
