packages:
  - packages/*
  - bench
  - docs
engineStrict: true
