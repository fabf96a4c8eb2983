import { format } from 'prettier';
import { expect, test } from 'vitest';
import { withUnit } from './scale';
import type { Spec } from './spec';
import { PARAM_KEYS, PARAMETERS } from './table';
import { allowed } from './validate';

const REWRITE = 'npx vitest run src/params/reference.test.ts --update';

function referencePage(): Promise<string> {
  const rows = PARAM_KEYS.map((key) => {
    const spec: Spec = PARAMETERS[key];
    const value = spec.kind === 'number' ? withUnit(spec.default, spec.unit) : `\`${spec.default}\``;
    return `| \`${key}\` | ${value} | ${allowed(spec).replace(/^(a number from|one of) /, '')} | **${spec.label}.** ${spec.help} |`;
  });
  const page = `# Parameters

Each of these can be set in the [workshop](workshop.md), in a preset, or in the page's address: \`?wind.speed=6&world.hour=7\`.

This page is made from \`src/params/table.ts\`. After changing the table, run \`${REWRITE}\`.

| Key | Default | Allowed | What it does |
|---|---|---|---|
${rows.join('\n')}
`;
  return format(page, { parser: 'markdown' });
}

test(`docs/parameters.md is what the table gives (rewrite it with: ${REWRITE})`, async () => {
  await expect(await referencePage()).toMatchFileSnapshot('../../docs/parameters.md');
});
