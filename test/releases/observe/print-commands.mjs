// Loaded ahead of `trabajos`, which then describes itself and runs nothing. Its help does not say which flags it needs.
import { Command } from 'commander';

function describe(command, parent = '') {
  const name = `${parent} ${command.name()}`.trim();
  const own = {
    name,
    arguments: command.registeredArguments.map((argument) => ({
      name: argument.name(),
      isRequired: argument.required,
      default: argument.defaultValue,
      choices: argument.argChoices,
    })),
    flags: command.createHelp().visibleOptions(command).flatMap(spellingsOf),
  };
  return [own, ...command.commands.flatMap((child) => describe(child, name))];
}

function spellingsOf(option) {
  return [option.long, option.short].filter(Boolean).map((name) => ({
    name,
    isRequired: option.mandatory && option.defaultValue === undefined,
    takesValue: option.required || option.optional,
    default: option.defaultValue,
    choices: option.argChoices,
  }));
}

Command.prototype.parseAsync = async function print() {
  console.log(JSON.stringify(describe(this)));
};
