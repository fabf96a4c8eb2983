/** Charts of a place that take long to make, and never change. Each is made when it is first read, or on another thread before that. */

const surveys = new WeakMap<object, unknown>();

/** The one survey of `subject`, which is a place, a spot or a current. */
export function surveyOf<Survey>(subject: object, make: () => Survey): Survey {
  if (!surveys.has(subject)) surveys.set(subject, make());
  return surveys.get(subject) as Survey;
}

/** Each is undefined if it has not been made. They are plain data. */
export function surveysMadeOf(subjects: readonly object[]): unknown[] {
  return subjects.map((subject) => surveys.get(subject));
}

/** Takes over what `surveysMadeOf` gave for the same subjects on another thread. */
export function adoptSurveys(subjects: readonly object[], made: readonly unknown[]): void {
  for (const [i, subject] of subjects.entries()) if (made[i] !== undefined) surveyOf(subject, () => made[i]);
}
