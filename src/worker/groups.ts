import type { Group, Reading } from "../input";
import { Subject } from "./subject";

/** The rows of a subject that share a value in the group column. Every view works on it as on any subject. */
class GroupSubject extends Subject {
  constructor(
    readonly whole: Subject,
    readonly group: Group,
  ) {
    super(readingOfGroup(whole.reading, group));
  }
}

export const readingOfGroup = (whole: Reading, { sample, indices }: Group): Reading => ({
  ...whole,
  sample,
  groups: undefined,
  placeOf: (index) => whole.placeOf(indices[index]),
});

const known = new WeakMap<Subject, GroupSubject[]>();

/** All that was read, given that or one of its groups. */
export const wholeOf = (subject: Subject): Subject => (subject instanceof GroupSubject ? subject.whole : subject);

export const groupNameOf = (subject: Subject): string | undefined =>
  subject instanceof GroupSubject ? subject.group.name : undefined;

/** The groups of all that was read, in order of first appearance. Each keeps its own dataset and fits. */
export function groupsOf(subject: Subject): GroupSubject[] {
  const whole = wholeOf(subject);
  if (!known.has(whole)) known.set(whole, whole.reading.groups?.map((group) => new GroupSubject(whole, group)) ?? []);
  return known.get(whole)!;
}

/** The group of this name, or the whole if there is none, as when an edit has removed the chosen one. */
export const groupOrWhole = (subject: Subject, name: string | undefined): Subject =>
  groupsOf(subject).find(({ group }) => group.name === name) ?? wholeOf(subject);
