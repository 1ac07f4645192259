import { type Command, targetOf } from "./context";

/** With no editor to read, the panel's empty state says what to do. */
export const analyzeSelection: Command = async ({ session, panel }, argument) => {
  const target = targetOf(argument);
  panel.open();
  if (target) await session.show(target);
};
