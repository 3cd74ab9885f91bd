#!/usr/bin/env node
// From 22.8 on, Node can keep what it compiles for the next start.
require('node:module').enableCompileCache?.();
require('../dist/cli.js');
