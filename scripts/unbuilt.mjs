// What a project imports if it installs the repository's Git URL, which holds no built engine.
throw new Error(
  'This is the source of hamlift, not its package. Run `npm run package` in a clone, and install the tarball that it names.',
);
