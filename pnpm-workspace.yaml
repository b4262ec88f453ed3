packages:
  - apps/*
  - packages/*
engineStrict: true
allowBuilds:
  esbuild: false
  msgpackr-extract: false
