#!/usr/bin/env node
import '../lib/tiller.js';
