#!/usr/bin/env node
require('./load.js').load(require.resolve('../dist/cli.js'));
