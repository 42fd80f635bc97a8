packages:
  - packages/*
  - bench
  - docs
  - examples/tilde
engineStrict: true
# Its binary comes in a package of its own, so its install script has nothing to do.
ignoredBuiltDependencies:
  - esbuild
