"""Runs under Pyodide, in the page's worker. `web/src/workers/core.ts` calls it."""
