// For a global install from git, npm 11 and older run `prepare` without installing the tools that
// the build needs, since their own inner install inherits --global.
const { execSync } = require('node:child_process');
const { existsSync } = require('node:fs');

if (!existsSync('node_modules/rolldown')) {
  execSync('npm ci --global=false --location=project --prefix=. --include=dev --ignore-scripts', {
    stdio: 'inherit',
  });
}
