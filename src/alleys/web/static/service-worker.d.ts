/** What `alleys/web/pages/offline.py` tells the worker. */
declare const SITE: { build: string; games: string[]; pages: string[]; files: string[] };
