import * as v from 'valibot';
import { BadInput } from '../../params/reading/badInput';
import { readLooseJson, type FileKind } from '../../params/reading/looseJson';
import { caselessObject, isRecord, looseChoice, looseNumber } from '../../params/reading/looseSchema';
import type { Params } from '../../params/table';
import { checkValues, summarise } from '../../params/validate';
import { ROW_LENGTH } from './frameRow';
import type { Recording } from './recording';
import { damagedAt, decodeNumber, encodeNumber } from './snapshot';

export const RECORDING_FILE: FileKind = { noun: 'recording', megabytes: 40 };

const FORMAT = 'tightline-recording';
const VERSION = 1;

const record = v.custom<Record<string, unknown>>(isRecord);
const Header = caselessObject({ format: looseChoice([FORMAT]), version: looseNumber });
const Body = caselessObject({
  snapshot: record,
  changes: v.array(caselessObject({ frame: looseNumber, values: record })),
  frames: v.array(v.pipe(v.array(v.unknown()), v.length(ROW_LENGTH))),
  result: caselessObject({
    time: looseNumber,
    phase: looseChoice(['ready', 'flying', 'fishing', 'fighting', 'landed']),
    lure: v.tuple([looseNumber, looseNumber, looseNumber]),
    lineOut: looseNumber,
    castDistance: looseNumber,
    catches: looseNumber,
  }),
});

export function writeRecording({ snapshot, changes, frames, result }: Recording): string {
  const rows = frames.map((row) => row.map(encodeNumber));
  return JSON.stringify({ format: FORMAT, version: VERSION, result, changes, snapshot, frames: rows });
}

/** Throws `BadInput` unless it is a recording that this version can play. */
export function readRecording(bytes: Uint8Array): Recording {
  const json = readLooseJson(bytes, RECORDING_FILE);
  const header = v.safeParse(Header, json);
  if (!header.success) throw new BadInput(`This is not a recording: it needs "format": "${FORMAT}" and a "version".`);
  const { version } = header.output;
  if (version !== VERSION)
    throw new BadInput(`The recording is of version ${version}; this Tightline reads version ${VERSION}.`);

  const body = v.safeParse(Body, json, { abortEarly: true });
  if (!body.success) throw damagedAt(String(v.getDotPath(body.issues[0])));
  const { snapshot, changes, frames, result } = body.output;
  checkedValues(isRecord(snapshot.params) ? snapshot.params : { params: null });
  return {
    snapshot,
    changes: changes.map(({ frame, values }) => ({ frame, values: checkedValues(values) })),
    frames: frames.map((row, frame) => row.map((value) => decodeNumber(value, `frames.${frame}`))),
    result,
  };
}

function checkedValues(given: Record<string, unknown>): Partial<Params> {
  const { values, problems } = checkValues(Object.entries(given));
  if (problems.length > 0) throw new BadInput(summarise(problems));
  return values;
}
