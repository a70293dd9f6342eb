packages:
  - packages/*
  - tools

# The root package is what users install, so it lists no tools. These reach its scripts by hoisting.
publicHoistPattern:
  - "@biomejs/biome"
  - "@types/node"
  - dependency-cruiser
  - fast-check
  - typescript
  - vitest

# dependency-cruiser parses with TypeScript's JavaScript API, which TypeScript 7 no longer has.
packageExtensions:
  dependency-cruiser:
    dependencies:
      typescript: 5.9.3
