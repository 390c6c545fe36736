// The linter's search for cycles sees only top-level imports, so it is shown a component's scripts alone.
import ts from 'typescript-eslint';

export function parseForESLint(component, options) {
  const scripts = component.matchAll(/^<script.*>$([^]*?)^<\/script>/gm);
  const code = Array.from(scripts, ([, script]) => script).join('\n');
  return ts.parser.parseForESLint(code, { ...options, filePath: 'component.ts' });
}
