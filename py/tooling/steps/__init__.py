"""The steps that `tooling.site` takes to assemble dist/."""
