packages:
  - packages/*
  - bench
  - docs
engineStrict: true
# Its binary comes in a package of its own, so its install script has nothing to do.
ignoredBuiltDependencies:
  - esbuild
